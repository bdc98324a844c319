package web

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"waggle/internal/db"
)

const (
	minSecretChars           = 32
	minKeepDays, maxKeepDays = 30, 36_500
)

type ssoSettings struct {
	Issuer       string `placeholder:"URL" help:"Let staff sign in through this OpenID Connect provider."`
	ClientID     string `name:"client-id" placeholder:"ID" help:"Waggle's id at the provider."`
	ClientSecret string `help:"Waggle's secret at the provider."`
	TrustEmail   bool   `help:"Take e-mail addresses as verified when the provider does not say."`
}

// settings are flags, and also variables: --api-key is WAGGLE_API_KEY.
type settings struct {
	Addr         string      `default:"127.0.0.1:8080" help:"Listen address."`
	Data         string      `default:"./data" help:"Folder of the embedded store."`
	MySQL        string      `name:"mysql" placeholder:"DSN" help:"Use MySQL or MariaDB, such as root@tcp(127.0.0.1:3306)/waggle."`
	Redis        string      `placeholder:"URL" help:"Use Redis, such as redis://127.0.0.1:6379/0. The schemes redis+sentinel and redis+cluster choose those."`
	OpenSearch   string      `name:"opensearch" placeholder:"URL" help:"Keep the indexes of people and products in OpenSearch, such as http://127.0.0.1:9200."`
	Secret       string      `help:"Signs cookies and encrypts stored secrets. 32 characters or more."`
	APIKey       string      `name:"api-key" help:"A key with full API rights in the workspace main. 32 characters or more."`
	URL          string      `name:"url" help:"The address at which people reach Waggle, such as https://win.example.com."`
	Proxies      []network   `placeholder:"CIDR" help:"Addresses or networks of the proxies whose X-Forwarded headers count."`
	AllowPrivate []network   `placeholder:"CIDR" help:"Private addresses or networks that webhooks, callHost and notices may call."`
	LogFormat    string      `enum:"text,json" default:"text" help:"Log as text or json."`
	KeepDays     int         `default:"400" placeholder:"DAYS" help:"How long plays are kept one by one after their campaign ends, and the host's events. 30 or more, or 0 for ever."`
	SSO          ssoSettings `embed:"" prefix:"oidc-"`
	// ClockOffset is for tests of nodes whose clocks disagree.
	ClockOffset time.Duration `hidden:""`

	// extras come from the program, not from whoever runs it.
	extras extras
}

// Validate is kong's hook.
func (s settings) Validate() error {
	for name, value := range map[string]string{"WAGGLE_SECRET": s.Secret, "WAGGLE_API_KEY": s.APIKey} {
		if value != "" && utf8.RuneCountInString(value) < minSecretChars {
			return fmt.Errorf("%s needs %d characters or more", name, minSecretChars)
		}
	}
	if s.KeepDays != 0 && (s.KeepDays < minKeepDays || s.KeepDays > maxKeepDays) {
		return fmt.Errorf("WAGGLE_KEEP_DAYS must be from %d to %d, or 0 to keep everything", minKeepDays, maxKeepDays)
	}
	if (s.SSO.Issuer == "") != (s.SSO.ClientID == "") {
		return errors.New("WAGGLE_OIDC_ISSUER and WAGGLE_OIDC_CLIENT_ID go together")
	}
	if public := s.publicURL(); s.URL != "" && (public == nil || public.Host == "" || public.Path != "" || public.Scheme != "http" && public.Scheme != "https") {
		return errors.New("WAGGLE_URL must be a scheme and a host, such as https://win.example.com")
	}
	return nil
}

func (s settings) publicURL() *url.URL {
	if s.URL == "" {
		return nil
	}
	public, _ := url.Parse(strings.TrimSuffix(s.URL, "/"))
	return public
}

func (s settings) clock() func() time.Time {
	if s.ClockOffset == 0 {
		return time.Now
	}
	return func() time.Time { return time.Now().Add(s.ClockOffset) }
}

func (s settings) store() db.Config { return db.Config{Folder: s.Data, MySQL: s.MySQL} }

func prefixes(networks []network) []netip.Prefix {
	all := make([]netip.Prefix, len(networks))
	for i, each := range networks {
		all[i] = each.prefix
	}
	return all
}

func (s settings) logger(out io.Writer) *slog.Logger {
	if s.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(out, nil))
	}
	return slog.New(slog.NewTextHandler(out, nil))
}

// network may also be written as one address.
type network struct{ prefix netip.Prefix }

func (n *network) UnmarshalText(text []byte) (err error) {
	written := strings.TrimSpace(string(text))
	if address, err := netip.ParseAddr(written); err == nil {
		n.prefix = netip.PrefixFrom(address, address.BitLen())
		return nil
	}
	n.prefix, err = netip.ParsePrefix(written)
	return err
}
