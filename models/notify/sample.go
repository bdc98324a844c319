package notify

import (
	"context"
	"crypto/rand"
	"time"

	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/models/identity"
)

// AddSamples gives an untouched demo a made-up log, and two channels. They are paused, and their hosts cannot exist, so it calls nobody.
func (s *Notices) AddSamples(ctx context.Context, demo identity.Workspace, members []identity.Member) error {
	if counts, err := s.Counts(ctx, demo.ID); err != nil || len(counts) > 0 {
		return err
	}
	if channels, err := channelsOf(s.Store.Read(ctx), demo.ID); err != nil || len(channels) > 0 {
		return err
	}
	actor := identity.System(demo)
	email, err := s.SaveEmail(ctx, actor, "", EmailSettings{
		Host: "smtp.example.invalid", Security: "starttls", From: "notices@example.com", FromName: demo.Name, Language: i18n.English, Paused: true,
	})
	if err != nil {
		return err
	}
	wechat, err := s.SaveWeChat(ctx, actor, "", WeChatSettings{
		AppID: "wx0000000000000000", AppSecret: "sample", TemplateID: "sample-template", APIURL: "https://wechat.example.invalid", Paused: true,
		Keywords: []Keyword{{Name: "thing1", Fill: "title"}, {Name: "thing2", Fill: "body"}, {Name: "time3", Fill: "time"}},
	})
	if err != nil {
		return err
	}
	var rows []Delivery
	for i, member := range members {
		for j, sample := range []struct {
			channel  Channel
			state    State
			attempts []Attempt
		}{
			{wechat, Failed, []Attempt{{Failure: "notFollowing", Code: 43004, Answer: "require subscribe"}}},
			{email, Sent, []Attempt{{Failure: "deferred", Code: 451, Answer: "4.7.1 Try again later"}, {Answer: "2.0.0 Queued"}}},
		}[min(i%3, 1):] {
			notice := Notice{Key: rand.Text(), Kind: "notice.sample", Title: i18n.M("notice.sample.title"), Body: i18n.M("notice.sample.body"), Path: OwnPath}
			row := s.write(demo, sample.channel, notice, reader{person: person{UserID: member.ID, Language: i18n.Langs()[i%2]}, email: member.Email}).Delivery
			at := s.Now().Add(time.Duration(2*(i-len(members))+j) * 17 * time.Minute).UTC()
			for k := range sample.attempts {
				sample.attempts[k].At = at.Add(time.Duration(k) * Schedule()[0])
			}
			row.State, row.DueMilli, row.Attempts, row.CreatedMilli, row.ExpiresMilli = sample.state, nil, sample.attempts, at.UnixMilli(), at.UnixMilli()
			rows = append(rows, row)
		}
	}
	return s.Store.Write(ctx, func(tx *gorm.DB) error { return tx.CreateInBatches(rows, 25).Error })
}
