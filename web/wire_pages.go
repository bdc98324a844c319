package web

import (
	"context"
	"time"

	"waggle/components/blocks"
	"waggle/handlers/pages"
	"waggle/internal/doc"
	"waggle/models/identity"
	"waggle/models/page"
)

type pageParts struct{ pages *page.Pages }

func (n *node) wirePages(ctx context.Context) (err error) {
	catalog := append(blocks.NewCatalog(), n.settings.extras.blocks...)
	n.pages = page.New(n.store, n.Campaigns, catalog.Kinds(), n.ground.Now)
	n.Campaigns.Register(n.pages)
	n.pages.RunOn(n.Jobs)
	n.openGlossary()
	parts := pages.Parts{
		Engine: n.Engine, Pages: n.pages, Visitors: n.visitors, Trips: n.trips, Catalog: catalog,
		Hot: n.hot, PreviewKey: n.secret.Derive("page preview"), LinkClient: pages.NewLinkClient(n.ground.AllowPrivate),
	}
	if parts.SignInParts, err = n.wireSignIn(ctx); err != nil {
		return err
	}
	if parts.SharingParts, err = n.wireHosting(ctx); err != nil {
		return err
	}
	pages.Mount(n.router, parts)
	n.wireGallery(parts)
	return nil
}

const demoSection = `{kind: section, blocks: [{kind: heading, text: Questions?, size: small},
  {kind: richText, align: center, text: "<p>Our team answers every day from 9:00 to 21:00.</p>"}, {kind: button, label: Write to us, link: "mailto:help@example.com", look: outline}]}`

func (n *node) addDemoSection(ctx context.Context, demo identity.Workspace) error {
	if saved, err := n.pages.Sections(ctx, demo.ID); err != nil || len(saved) > 0 {
		return err
	}
	written, err := doc.ParseYAML([]byte(demoSection))
	if err != nil {
		return err
	}
	block, err := n.pages.ReadBlock(written, time.UTC)
	if err == nil {
		_, err = n.pages.SaveSection(ctx, identity.System(demo), block, doc.From(page.SectionSettings{Name: "Help desk"}))
	}
	return err
}
