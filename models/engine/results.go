package engine

// ResultsParts holds these domains.
type ResultsParts struct{}

func (e *Engine) addResults(Ground) {}
