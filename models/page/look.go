package page

// Look is the part of a page's settings that restyles every block. The choice "theme" leaves a setting to the theme.
type Look struct {
	Theme    string `json:"theme" field:"options=carnival|midnight|lagoon|honey|shop|noir|lantern|blossom|frost|voyage|neon|meadow,default=carnival,section=look"`
	Accent   string `json:"accent" field:"color,section=look"`
	Type     string `json:"type" field:"options=theme|rounded|modern|serif|poster,default=theme,section=look"`
	Corners  string `json:"corners" field:"options=theme|round|soft|square,default=theme,section=look"`
	Backdrop string `json:"backdrop" field:"options=theme|stars|night|waves|honeycomb|dots|deco|fireworks|petals|snow|clouds|grid|leaves|none,default=theme,section=look"`
	// BackgroundImage takes the place of the backdrop.
	BackgroundImage string `json:"backgroundImage" field:"image,section=look"`
	BackgroundFit   string `json:"backgroundFit" field:"options=cover|top,default=cover,section=look"`
}
