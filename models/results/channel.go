package results

import (
	"regexp"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/models/ledger"
	"waggle/models/step"
)

const (
	// Direct is the channel of those who named none. The string "results.channel.<key>" names it, and Other.
	Direct = "direct"
	// Other stands for the channels past MaxChannels.
	Other = "other"
	// MaxChannels bounds those of a campaign that staff have not named, since anyone can make one up in a link.
	MaxChannels = 200
	// Touched is the event of a play that names its channel, which is its subject.
	Touched = "channel.touched"
)

var channelPattern = regexp.MustCompile(`^[a-z0-9._-]{1,80}$`)

// ChannelKey reads a link's ?src=, in any letter case. The key is empty when the text is none.
func ChannelKey(text string) (key string, ok bool) {
	if key = strings.ToLower(strings.TrimSpace(text)); !channelPattern.MatchString(key) {
		return "", false
	}
	return strings.Clone(key), true
}

// Via is the task.Request's First for a play that came through a channel. It is nil for none.
func Via(channel string) func(*step.Play) {
	if channel == "" {
		return nil
	}
	return func(play *step.Play) {
		play.Decide(func(turn *ledger.Turn) error {
			play.Emit(turn, ledger.Event{Name: Touched, Subject: channel})
			return nil
		})
	}
}

func (s *Results) names(tx *gorm.DB, campaign int64) (map[string]string, error) {
	if s.ChannelNames == nil {
		return map[string]string{}, nil
	}
	return s.ChannelNames(tx, campaign)
}

func channelsOf(tx *gorm.DB, campaign int64) (keys []string, err error) {
	err = tx.Table("result_channels").Where("campaign_id = ?", campaign).Order("channel").Pluck("channel", &keys).Error
	return keys, err
}

// channelList is what a tally knows of one campaign's channels.
type channelList struct {
	keys []string
	// named is read once the list is full.
	named map[string]string
}

// admit gives the key under which a channel is counted.
func (t *tally) admit(campaign int64, key string) (_ string, err error) {
	if key == "" || key == Direct || key == Other {
		return key, nil
	}
	list := t.channels[campaign]
	if list == nil {
		list = &channelList{}
		if list.keys, err = channelsOf(t.tx, campaign); err != nil {
			return "", err
		}
		t.channels[campaign] = list
	}
	if slices.Contains(list.keys, key) {
		return key, nil
	}
	if len(list.keys) >= MaxChannels {
		if list.named == nil {
			list.named, err = t.names(t.tx, campaign)
		}
		if list.named[key] == "" {
			return Other, err
		}
	}
	list.keys = append(list.keys, key)
	return key, t.tx.Exec("INSERT INTO result_channels (campaign_id, channel) VALUES (?, ?)", campaign, key).Error
}
