package notify

import (
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/models/identity"
)

// person is what a member has chosen in one workspace. Its zero value is the default.
type person struct {
	WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
	UserID      int64 `gorm:"primaryKey;autoIncrement:false"`
	NoEmail     bool
	Language    i18n.Lang
	// OpenID means something only to the official account AppID.
	AppID, OpenID string
	BoundMilli    int64
	// Bindings counts the times that WeChat was bound or unbound, each of which voids the QR codes before it.
	Bindings int64
}

func (person) TableName() string { return "notice_people" }

func (p person) boundTo(channel Channel) bool {
	return p.OpenID != "" && p.AppID == channel.Settings.WeChat.AppID
}

// reader is one person whom a notice is for. Their UserID is 0 unless they are a member.
type reader struct {
	person
	email, hostID string
}

func (r reader) takes(channel Channel) bool {
	if channel.Kind == WeChat {
		return r.boundTo(channel)
	}
	return r.email != "" && !r.NoEmail
}

// readers are the members whom some notices name.
type readers struct {
	byEmail      map[string]int64
	byPermission map[identity.Permission][]identity.Member
	people       map[int64]person
}

func normalEmail(email string) string { return strings.ToLower(strings.TrimSpace(email)) }

func findReaders(tx *gorm.DB, workspace int64, notices []Notice) (found readers, err error) {
	found = readers{map[string]int64{}, map[identity.Permission][]identity.Member{}, map[int64]person{}}
	var emails []string
	var members []identity.Member
	for _, notice := range notices {
		if can := notice.To.Can; can == "" {
			emails = append(emails, normalEmail(notice.To.Email))
		} else if _, asked := found.byPermission[can]; !asked {
			if found.byPermission[can], err = identity.MembersWhoCan(tx, workspace, can); err != nil {
				return found, err
			}
			members = append(members, found.byPermission[can]...)
		}
	}
	named, err := identity.MembersByEmail(tx, workspace, emails...)
	if err != nil {
		return found, err
	}
	var users []int64
	for _, member := range append(members, named...) {
		found.byEmail[member.Email], found.people[member.ID] = member.ID, person{UserID: member.ID}
		users = append(users, member.ID)
	}
	for some := range slices.Chunk(users, atOnce) {
		var chosen []person
		if err := tx.Find(&chosen, "workspace_id = ? AND user_id IN ?", workspace, some).Error; err != nil {
			return found, err
		}
		for _, each := range chosen {
			found.people[each.UserID] = each
		}
	}
	return found, nil
}

func (r readers) of(to Recipient) (all []reader) {
	if email := normalEmail(to.Email); to.Can == "" && (email != "" || to.ID != "") {
		return []reader{{r.people[r.byEmail[email]], email, to.ID}}
	}
	for _, member := range r.byPermission[to.Can] {
		all = append(all, reader{person: r.people[member.ID], email: member.Email})
	}
	return all
}
