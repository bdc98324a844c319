package notify

import (
	"strings"

	"gorm.io/gorm"

	"waggle/models/identity"
)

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
	found = readers{byEmail: map[string]int64{}, byPermission: map[identity.Permission][]identity.Member{}}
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
	members = append(members, named...)
	for _, member := range members {
		found.byEmail[member.Email] = member.ID
	}
	found.people, err = peopleOf(tx, workspace, members)
	return found, err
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
