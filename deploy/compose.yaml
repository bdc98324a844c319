# Two nodes behind nginx, on one host. docs/deployment.md lists the variables.
name: waggle

x-node: &node
  build: {context: .., dockerfile: deploy/Dockerfile}
  restart: unless-stopped
  stop_grace_period: 40s # longer than the 20 s drain
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes: [/tmp] # on disk, since uploads and rehearsals can be large
  ulimits: {nofile: 65536}
  environment:
    WAGGLE_URL: ${WAGGLE_URL:?such as https://win.example.com}
    WAGGLE_SECRET: ${WAGGLE_SECRET:?32 characters or more}
    WAGGLE_API_KEY: ${WAGGLE_API_KEY:-}
    WAGGLE_MYSQL: waggle:${MARIADB_PASSWORD:?}@tcp(mariadb:3306)/waggle
    WAGGLE_REDIS: redis://:${REDIS_PASSWORD:?}@redis:6379/0
    WAGGLE_PROXIES: 172.29.80.10
  depends_on:
    mariadb: {condition: service_healthy}
    redis: {condition: service_started}

# nginx looks names up only at its start, so the nodes keep their addresses when they are replaced.
services:
  node1:
    <<: *node
    networks: {front: {ipv4_address: 172.29.80.11}, stores: {}}
  node2:
    <<: *node
    networks: {front: {ipv4_address: 172.29.80.12}, stores: {}}

  nginx:
    image: nginx:1.28
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ${WAGGLE_TLS:-./tls}:/etc/waggle/tls:ro
    networks: {front: {ipv4_address: 172.29.80.10}}
    depends_on: [node1, node2]

  mariadb:
    image: mariadb:11.4
    restart: unless-stopped
    stop_grace_period: 2m
    environment:
      MARIADB_DATABASE: waggle
      MARIADB_USER: waggle
      MARIADB_PASSWORD: ${MARIADB_PASSWORD:?}
      MARIADB_RANDOM_ROOT_PASSWORD: "1"
    volumes: ["database:/var/lib/mysql"]
    networks: [stores]
    healthcheck:
      test: [CMD, healthcheck.sh, --connect, --innodb_initialized]
      interval: 5s
      start_period: 1m

  redis:
    image: redis:7.4
    restart: unless-stopped
    # It holds nothing that a restart must keep.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?}"]
    networks: [stores]

networks:
  front:
    ipam: {config: [{subnet: 172.29.80.0/24}]}
  stores: {internal: true}

volumes:
  database:
