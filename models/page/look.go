package page

// Look is the part of a page's settings that restyles every block.
type Look struct {
	Theme string `json:"theme" field:"options=carnival|midnight|lagoon|honey,default=carnival,section=look"`
}
