package engine

import "waggle/models/experiment"

// ResultsParts holds the domains that tell whether a campaign worked.
type ResultsParts struct {
	Experiments *experiment.Experiments
}

func (e *Engine) addResults(g Ground) {
	e.Experiments = experiment.New(g.Store)
	e.Campaigns.Register(e.Experiments)
	e.Kinds.InArm = e.Experiments.InArm
}
