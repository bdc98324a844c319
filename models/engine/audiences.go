package engine

// AudiencesParts holds these domains.
type AudiencesParts struct{}

func (e *Engine) addAudiences(Ground) {}
