package notify

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"time"

	"waggle/internal/guard"
)

const (
	wechatAPI      = "https://api.weixin.qq.com"
	maxAnswerBytes = 16 << 10
	// staleToken is the failure after which a token is renewed.
	staleToken = "token"
)

// wechatAnswer has the fields of every answer that is used. A success may lack errcode.
type wechatAnswer struct {
	Code      *int   `json:"errcode"`
	Message   string `json:"errmsg"`
	Token     string `json:"access_token"`
	ExpiresIn int64  `json:"expires_in"`
	OpenID    string `json:"openid"`
	Ticket    string `json:"ticket"`
	Scope     string `json:"scope"`
	Nickname  string `json:"nickname"`
	// Snapshot is 1 when the OpenID is that of a virtual account.
	Snapshot int `json:"is_snapshotuser"`
}

// callWeChat posts body, or gets when that is nil. The path may hold a secret, so no error's words are kept.
func (s *Notices) callWeChat(ctx context.Context, channel Channel, path string, body any) (answer wechatAnswer, failed *Attempt) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	method, encoded := http.MethodGet, &bytes.Buffer{}
	if body != nil {
		method = http.MethodPost
		encoder := json.NewEncoder(encoded)
		encoder.SetEscapeHTML(false) // WeChat refuses \uXXXX, with 40033
		if err := encoder.Encode(body); err != nil {
			return answer, finalFailure("refused")
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, cmp.Or(channel.Settings.WeChat.APIURL, wechatAPI)+path, encoded)
	if err != nil {
		return answer, &Attempt{Failure: guard.Failure(err)}
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := s.client.Do(request)
	if err != nil {
		return answer, &Attempt{Failure: guard.Failure(err)}
	}
	defer response.Body.Close()
	err = json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)).Decode(&answer)
	switch {
	case err != nil, response.StatusCode != http.StatusOK, answer.Code == nil && answer.Token == "" && answer.OpenID == "":
		return answer, &Attempt{Failure: "notWeChat", Answer: response.Status}
	case answer.Code != nil && *answer.Code != 0:
		return answer, s.wechatFailure(*answer.Code, answer.Message)
	}
	return answer, nil
}

// wechatFailure sorts WeChat's error codes. What an admin can mend in the account is tried again, and what is wrong
// with the message or its recipient is not.
func (s *Notices) wechatFailure(code int, message string) *Attempt {
	failed := &Attempt{Code: code, Answer: message}
	switch code {
	case -1:
		failed.Failure = "busy"
	case 40001, 40014, 42001:
		failed.Failure = staleToken
	case 40013, 40125, 40243:
		failed.Failure = "credentials"
	case 40164, 61004, 89501, 89503, 89506, 89507:
		failed.Failure = "allowList"
	case 40241: // two notices can read the same once their keywords are cut
		failed.Failure = "repeated"
	case 45011:
		failed.Failure, failed.rest = "tooFast", time.Minute
	case 45009, 40251:
		// An admin can reset the quota at any time, so it is tried every hour. Days in Beijing also start on the hour.
		failed.Failure, failed.rest = "quota", s.Now().Truncate(time.Hour).Add(time.Hour).Sub(s.Now())
	case 40003, 43004, 43019, 43101:
		failed.Failure, failed.final = "notFollowing", true
	case 40036, 40037, 43116:
		failed.Failure, failed.final = "template", true
	case 47003:
		failed.Failure, failed.final = "keywords", true
	case 40249, 40250, 40252:
		failed.Failure, failed.final = "content", true
	case 48001, 48004:
		failed.Failure, failed.final = "notEntitled", true
	default:
		failed.Failure, failed.final = "refused", true
	}
	return failed
}
