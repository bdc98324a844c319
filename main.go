// Waggle is a self-hosted console for marketing campaigns.
package main

import "waggle/web"

func main() { web.Main() }
