package web

import client "waggle/internal/testenv/node"

func (w *walk) furnishAudiences(client.Client) {}
