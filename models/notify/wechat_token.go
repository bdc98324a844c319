package notify

import (
	"context"
	"time"

	"gorm.io/gorm"
)

const (
	// tokenMargin is how early a token is renewed. WeChat hands out the next only in the last five minutes.
	tokenMargin = 4 * time.Minute
	// renewalTurn is how long other nodes wait for the one that is fetching a token.
	renewalTurn   = callTimeout + 5*time.Second
	renewalPoll   = 50 * time.Millisecond
	maxTokenBytes = 1400 // which fits its column once sealed
)

// token is the channel's access token or ticket. Sealed differs with each renewal, even if WeChat gives the same token again.
type token struct{ plain, sealed string }

// credential is something that WeChat hands out for a time, and that the channel's row keeps for all nodes.
type credential struct {
	// column holds it, and column + "_until_milli" its end.
	column, renewalColumn string
	of                    func(Channel) (sealed string, untilMilli, renewalMilli int64)
	// fetch gives the next as the answer's Token.
	fetch func(context.Context, Channel) (wechatAnswer, *Attempt)
}

func (s *Notices) token(ctx context.Context, channel Channel, stale token) (token, *Attempt, error) {
	return s.shared(ctx, channel, credential{
		column: "token", renewalColumn: "renewal_milli", fetch: s.fetchToken,
		of: func(c Channel) (string, int64, int64) { return c.Token, c.TokenUntilMilli, c.RenewalMilli },
	}, stale)
}

// shared gives the credential that is kept in SQL. If that is missing, old or the stale one,
// one node fetches the next while the others wait. Without a token or a failure, the caller should come back later.
func (s *Notices) shared(ctx context.Context, channel Channel, kind credential, stale token) (token, *Attempt, error) {
	for {
		stored, err := findChannel(s.Store.Read(ctx), channel.WorkspaceID, WeChat)
		if err != nil || stored.Revision != channel.Revision {
			return token{}, nil, err
		}
		now := s.Now()
		sealed, until, renewal := kind.of(stored)
		if sealed != stale.sealed && now.Add(tokenMargin).UnixMilli() < until {
			if plain, err := s.Secret.Open(channel.label(kind.column), sealed); err == nil {
				return token{plain, sealed}, nil, nil
			}
		}
		turn, ours := now.Add(renewalTurn).UnixMilli(), false
		if renewal <= now.UnixMilli() {
			err = s.Store.Write(ctx, func(tx *gorm.DB) error {
				taken := channel.row(tx).Where(map[string]any{kind.column: sealed, kind.renewalColumn: renewal}).Update(kind.renewalColumn, turn)
				ours = taken.RowsAffected == 1
				return taken.Error
			})
		}
		if err != nil {
			return token{}, nil, err
		} else if ours {
			return s.renew(ctx, channel, kind, turn)
		}
		select {
		case <-ctx.Done():
			return token{}, nil, ctx.Err()
		case <-time.After(renewalPoll):
		}
	}
}

func (s *Notices) renew(ctx context.Context, channel Channel, kind credential, turn int64) (fresh token, failed *Attempt, err error) {
	asked, changes := s.Now(), map[string]any{kind.renewalColumn: 0}
	answer, failed := kind.fetch(ctx, channel)
	if failed == nil {
		fresh = token{answer.Token, s.Secret.Seal(channel.label(kind.column), answer.Token)}
		changes[kind.column], changes[kind.column+"_until_milli"] = fresh.sealed, asked.Add(time.Duration(answer.ExpiresIn)*time.Second).UnixMilli()
	}
	return fresh, failed, s.writeAnyway(ctx, func(tx *gorm.DB) error {
		return channel.row(tx).Where(map[string]any{kind.renewalColumn: turn}).Updates(changes).Error
	})
}

// fetchToken never forces a refresh: that is limited to 20 a day, and voids the token of every other user of the account.
func (s *Notices) fetchToken(ctx context.Context, channel Channel) (wechatAnswer, *Attempt) {
	secret, err := s.Secret.Open(channel.label("secret"), channel.Secret)
	if err != nil {
		return wechatAnswer{}, &Attempt{Failure: "secret"}
	}
	answer, failed := s.callWeChat(ctx, channel, "/cgi-bin/stable_token", map[string]string{
		"grant_type": "client_credential", "appid": channel.Settings.WeChat.AppID, "secret": secret,
	})
	switch {
	case failed == nil && (answer.Token == "" || len(answer.Token) > maxTokenBytes):
		failed = &Attempt{Failure: "notWeChat"}
	case failed == nil:
	case failed.Failure == staleToken: // here 40001 is about the AppSecret
		failed.Failure = "credentials"
	default: // nothing is wrong with the messages that wait for the token
		failed.final = false
	}
	return answer, failed
}
