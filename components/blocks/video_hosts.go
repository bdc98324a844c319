package blocks

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// videoHost turns the address of a video's page into that of its player. Pages' Content-Security-Policy lists the players.
type videoHost struct {
	name string
	// domains match the host's names, and page matches a path and query that name one video.
	domains, page *regexp.Regexp
	// player is expanded with page's groups.
	player string
}

var videoHosts = []videoHost{
	{
		"YouTube", regexp.MustCompile(`(^|\.)(youtube\.com|youtube-nocookie\.com|youtu\.be)$`),
		regexp.MustCompile(`^/(?:watch\?(?:.*&)?v=|embed/|shorts/|live/)?([\w-]{11})(?:$|[/?&])`), "https://www.youtube-nocookie.com/embed/$1?autoplay=1",
	},
	{
		"Vimeo", regexp.MustCompile(`^(www\.|player\.)?vimeo\.com$`),
		regexp.MustCompile(`^/(?:video/|channels/[\w-]+/)?(\d+)(?:(?:/|\?(?:.*&)?h=)([0-9a-f]+))?`), "https://player.vimeo.com/video/$1?autoplay=1&h=$2",
	},
	{
		"Bilibili", regexp.MustCompile(`(^|\.)(bilibili\.com|b23\.tv)$`),
		regexp.MustCompile(`[/=](BV\w{10})\b`), "https://player.bilibili.com/player.html?bvid=$1&autoplay=1",
	},
	{
		"Tencent Video", regexp.MustCompile(`(^|\.)v\.qq\.com$`),
		regexp.MustCompile(`(?:/|[?&]vid=)(\w{11})(?:\.html|$|&)`), "https://v.qq.com/txp/iframe/player.html?vid=$1&autoplay=true",
	},
}

// playerOf gives no host for the address of a file, and no player for a host's page that names no single video.
func playerOf(address string) (host, player string) {
	parsed, err := url.Parse(address)
	if err != nil {
		return "", ""
	}
	for _, each := range videoHosts {
		if !each.domains.MatchString(strings.ToLower(parsed.Hostname())) {
			continue
		}
		page := parsed.RequestURI()
		found := each.page.FindStringSubmatchIndex(page)
		if found == nil {
			return each.name, ""
		}
		player = strings.TrimSuffix(string(each.page.ExpandString(nil, each.player, page, found)), "&h=")
		if part, err := strconv.Atoi(parsed.Query().Get("p")); err == nil && each.name == "Bilibili" {
			player += "&p=" + strconv.Itoa(part)
		}
		return each.name, player
	}
	return "", ""
}
