package migrations

import (
	"errors"
	"time"

	"gorm.io/gorm"
)

func identity(store *gorm.DB) error {
	type workspace struct {
		ID         int64
		Slug       exact  `gorm:"size:64;not null;uniqueIndex:workspaces_slug"`
		Name       string `gorm:"size:200;not null"`
		Currency   string `gorm:"size:3;not null"`
		Timezone   string `gorm:"size:64;not null"`
		Demo       bool   `gorm:"not null"`
		LoginURL   string `gorm:"size:2000;not null;default:''"`
		SupportCap int64  `gorm:"not null;default:20"`
		GuestLimit int    `gorm:"not null;default:0"`
		CreatedAt  time.Time
	}
	type trailEntry struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;index:trail_entries_workspace"`
		ActorKind   string `gorm:"size:16;not null"`
		ActorID     int64  `gorm:"not null"`
		ActorName   string `gorm:"size:200;not null"`
		Action      string `gorm:"size:64;not null"`
		Target      string `gorm:"size:500;not null"`
		Before      string
		After       string
		CreatedAt   time.Time
	}
	type storeSecret struct {
		ID          int64  `gorm:"autoIncrement:false"`
		Fingerprint string `gorm:"size:64;not null"`
		Made        string `gorm:"size:64;not null"`
	}
	return errors.Join(
		createTables(store, table{"workspaces", &workspace{}}, table{"trail_entries", &trailEntry{}}, table{"store_secret", &storeSecret{}}),
		staffTables(store), hostTables(store))
}

func staffTables(store *gorm.DB) error {
	type user struct {
		ID           int64
		Email        exact  `gorm:"size:800;not null;uniqueIndex:users_email"`
		Name         string `gorm:"size:200;not null"`
		PasswordHash string `gorm:"size:200;not null"`
		Demo         bool   `gorm:"not null"`
		CreatedAt    time.Time
	}
	type member struct {
		WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
		UserID      int64  `gorm:"primaryKey;autoIncrement:false;index:members_user"`
		Role        string `gorm:"size:32;not null"`
		CreatedAt   time.Time
	}
	type session struct {
		TokenHash exact `gorm:"size:64;primaryKey"`
		UserID    int64 `gorm:"not null;index:sessions_user"`
		ExpiresAt time.Time
	}
	type link struct {
		ID          int64
		TokenHash   exact  `gorm:"size:64;not null;uniqueIndex:links_token"`
		Purpose     string `gorm:"size:16;not null"`
		WorkspaceID int64  `gorm:"not null;index:links_workspace"`
		Email       exact  `gorm:"size:800;not null"`
		Role        string `gorm:"size:32;not null"`
		MakerKind   string `gorm:"size:16;not null"`
		MakerID     int64  `gorm:"not null"`
		ExpiresAt   time.Time
	}
	return createTables(store, table{"users", &user{}}, table{"members", &member{}}, table{"sessions", &session{}}, table{"links", &link{}})
}

func hostTables(store *gorm.DB) error {
	type apiKey struct {
		ID          int64
		WorkspaceID int64  `gorm:"not null;index:api_keys_workspace"`
		TokenHash   exact  `gorm:"size:64;not null;uniqueIndex:api_keys_token"`
		Name        string `gorm:"size:200;not null"`
		Hint        string `gorm:"size:16;not null"`
		Scopes      string `gorm:"size:2000;not null"`
		CreatedAt   time.Time
		UsedAt      *time.Time
	}
	type signingKey struct {
		Kid         exact  `gorm:"size:32;primaryKey"`
		WorkspaceID int64  `gorm:"not null;index:signing_keys_workspace"`
		Sealed      string `gorm:"size:255;not null"`
		CreatedAt   time.Time
		UsedAt      *time.Time
	}
	type profile struct {
		ID           int64
		Holder       exact  `gorm:"size:20;not null;uniqueIndex:profiles_holder"`
		WorkspaceID  int64  `gorm:"not null;index:profiles_workspace"`
		Participant  exact  `gorm:"size:512;not null"`
		Nickname     string `gorm:"size:200;not null"`
		Email        string `gorm:"size:200;not null"`
		Phone        string `gorm:"size:40;not null"`
		RegisteredAt *time.Time
		GroupNames   string
		DeviceID     exact `gorm:"size:800;not null"`
		CreatedAt    time.Time
		UpdatedAt    time.Time
	}
	return createTables(store, table{"api_keys", &apiKey{}}, table{"signing_keys", &signingKey{}}, table{"profiles", &profile{}})
}
