package migrations

import "gorm.io/gorm"

func media(store *gorm.DB) error {
	type picture struct {
		ID       int64
		FileName string `gorm:"size:255;not null;default:''"`
		Bytes    int64  `gorm:"not null;default:0"`
	}
	type piece struct {
		ID        int64
		PictureID int64  `gorm:"not null;uniqueIndex:picture_pieces_number"`
		Width     int    `gorm:"not null;uniqueIndex:picture_pieces_number"`
		Number    int    `gorm:"not null;uniqueIndex:picture_pieces_number"`
		Content   []byte `gorm:"not null"`
	}
	if err := createTables(store, table{"pictures", &picture{}}, table{"picture_pieces", &piece{}}); err != nil {
		return err
	}
	return store.Exec("UPDATE pictures SET bytes = LENGTH(content), file_name = name WHERE bytes = 0").Error
}
