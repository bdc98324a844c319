package testenv

import (
	"testing"

	"waggle/internal/search"
	"waggle/internal/testenv/service"
)

var sharedOpenSearch = Shared(func() (*service.OpenSearch, func(), error) {
	server, err := service.StartOpenSearch()
	return server, server.Close, err
})

// OpenSearch is the URL of a server that the package's tests share. Each must name its indexes apart.
func OpenSearch(t testing.TB) string {
	t.Helper()
	return sharedOpenSearch(t).URL
}

// Search is a client of OpenSearch, until the test ends.
func Search(t testing.TB) *search.Client {
	t.Helper()
	client, err := search.Open(OpenSearch(t))
	Require(t, err)
	t.Cleanup(client.Close)
	return client
}
