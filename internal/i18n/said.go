package i18n

// Said is a message in every language, for storing. Its JSON is a stored format.
type Said map[Lang]string

// Said writes the text out.
func (t Text) Said() Said {
	said := Said{}
	for _, lang := range Langs() {
		said[lang] = t.In(lang)
	}
	return said
}

// Text is the message again.
func (s Said) Text() Text { return Lazy(func(lang Lang) string { return s[lang] }) }
