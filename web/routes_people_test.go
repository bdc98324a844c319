package web

import client "waggle/internal/testenv/node"

func (w *walk) furnishPeople(client.Client) {}
