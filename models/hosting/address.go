package hosting

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	// HomePage is the page that a campaign's own address shows.
	HomePage = "home"
	// TestPath, followed by a domain's TestKey, is its test page.
	TestPath = "/.well-known/waggle/"

	maxNameBytes = 253
)

var namePattern = regexp.MustCompile(`^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)*[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$`)

// parseOrigin gives the origin as a browser writes it, and its host name. A bare name is taken for https.
// Both are empty for anything more or less than an origin, so what it gives is safe in a header.
func parseOrigin(written string) (origin, name string) {
	if written = strings.ToLower(strings.TrimSuffix(written, "/")); !strings.Contains(written, "://") {
		written = "https://" + written
	}
	address, err := url.Parse(written)
	if err != nil || written != address.Scheme+"://"+address.Host {
		return "", ""
	}
	name = address.Hostname()
	usualPort := map[string]string{"http": "80", "https": "443"}[address.Scheme]
	if usualPort == "" || len(name) > maxNameBytes || !namePattern.MatchString(name) {
		return "", ""
	}
	origin = address.Scheme + "://" + name
	if address.Port() == "" || address.Port() == usualPort {
		return origin, name
	}
	if port, err := strconv.ParseUint(address.Port(), 10, 16); err == nil {
		return origin + ":" + strconv.FormatUint(port, 10), name
	}
	return "", ""
}

// IsLocal reports whether an origin can only mean the machine on which it is opened.
func IsLocal(origin string) bool {
	_, name := parseOrigin(origin)
	return name == "127.0.0.1" || strings.HasSuffix("."+name, ".localhost")
}

// LongPath is a page's path on any host that serves its workspace.
func LongPath(workspace, campaign, page string) string {
	return "/p/" + workspace + "/" + campaign + "/" + page
}

// ShortPath is a page's path on its workspace's domain.
func ShortPath(workspace, campaign, page string) string {
	switch {
	case isReserved(campaign):
		return LongPath(workspace, campaign, page)
	case page == HomePage:
		return "/" + campaign
	}
	return "/" + campaign + "/" + page
}

func isReserved(segment string) bool {
	return slices.Contains([]string{"static", "media", "language", "p", "v"}, segment)
}

// Route gives the path among Waggle's routes that a path on the site's domain stands for. Whatever is not a shared
// file or the workspace's own sign-in lands below its published pages, so nothing else can be reached.
func (s *Site) Route(path string) string {
	first, rest, deeper := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	switch {
	case first == "static", first == "media", path == "/language", strings.HasPrefix(path, TestPath),
		(first == "p" || first == "v") && strings.HasPrefix(rest, s.Workspace+"/"),
		!deeper && strings.HasPrefix(first, verifyPrefix) && strings.HasSuffix(first, verifySuffix):
		return path
	case first == "":
		return LongPath(s.Workspace, "-", HomePage)
	case rest == "": // a final slash stays, to be redirected like any other
		rest = HomePage + strings.TrimPrefix(path, "/"+first)
	}
	return LongPath(s.Workspace, first, rest)
}
