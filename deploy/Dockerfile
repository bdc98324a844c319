# From the repository's root: docker build -f deploy/Dockerfile -t waggle .
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION=dev
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X waggle/web.version=$VERSION" -o /image/waggle . \
 && mkdir -p /writable/data /writable/tmp

FROM scratch
# Webhooks, mail and sign-in providers are called over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image/waggle /waggle
COPY --from=build --chown=65532:65532 /writable/ /
USER 65532:65532
ENV WAGGLE_ADDR=0.0.0.0:8080 WAGGLE_DATA=/data WAGGLE_LOG_FORMAT=json
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/waggle"]
CMD ["serve"]
