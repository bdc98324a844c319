package engine

// DeliveryParts holds these domains.
type DeliveryParts struct{}

func (e *Engine) addDelivery(Ground) {}
