// Package uitest serves components to a browser, with no application behind them.
package uitest

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/a-h/templ"

	"waggle/static"
)

// Serve adds the static assets to mux and serves it until the test ends. It returns the server's address.
func Serve(t testing.TB, mux *http.ServeMux) string {
	mux.Handle(static.URL(""), http.StripPrefix(static.URL(""), http.FileServerFS(static.Files())))
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}

// Wrap is parent with children inside it.
func Wrap(parent templ.Component, children ...templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return parent.Render(templ.WithChildren(ctx, templ.Join(children...)), w)
	})
}
