package engine

// PeopleParts holds these domains.
type PeopleParts struct{}

func (e *Engine) addPeople(Ground) {}
