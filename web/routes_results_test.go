package web

import client "waggle/internal/testenv/node"

func (w *walk) furnishResults(client.Client) {}

const openResultsRoutes = ` `
