package bot

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"net/url"
)

const maxRedirects = 3

// These are shown to the player. They never wrap a cause, which could hold the signed URL.
var (
	errForeignFile = errors.New("the file is not on Discord's servers")
	errNoFile      = errors.New("the file could not be fetched from Discord, so please attach it again")
)

// opener returns a function that downloads an attachment, with no token.
func (a *api) opener(address string) func(context.Context) (io.ReadCloser, error) {
	return func(ctx context.Context) (io.ReadCloser, error) {
		req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
		if err != nil || !a.servesFiles(req.URL) {
			return nil, errForeignFile
		}
		req.Header.Set("User-Agent", userAgent)
		client := http.Client{Transport: a.client.Transport, CheckRedirect: func(next *http.Request, past []*http.Request) error {
			if len(past) > maxRedirects || !a.servesFiles(next.URL) {
				return errForeignFile
			}
			return nil
		}}
		resp, err := client.Do(req)
		if err != nil {
			return nil, errNoFile
		}
		if resp.StatusCode != http.StatusOK {
			_ = resp.Body.Close()
			return nil, errNoFile
		}
		return download{resp.Body}, nil
	}
}

// servesFiles reports whether u is on Discord's CDN, or on a stand-in for Discord on this machine.
func (a *api) servesFiles(u *url.URL) bool {
	if u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net") {
		return true
	}
	ip, _ := netip.ParseAddr(u.Hostname())
	return u.Scheme == a.root.Scheme && u.Host == a.root.Host && (ip.IsLoopback() || u.Hostname() == "localhost")
}

// A download keeps the host's network addresses out of its read errors.
type download struct{ io.ReadCloser }

func (d download) Read(p []byte) (int, error) {
	n, err := d.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = errNoFile
	}
	return n, err
}
