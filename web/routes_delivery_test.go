package web

import client "waggle/internal/testenv/node"

func (w *walk) furnishDelivery(client.Client) {}

const openDeliveryRoutes = ` `
