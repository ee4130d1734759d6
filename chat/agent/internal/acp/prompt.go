package acp

import (
	"bytes"
	"encoding/base64"
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf8"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat"
)

// blocks returns r as a prompt, without its history: the agent has that.
func (s *session) blocks(r chat.Request) []sdk.ContentBlock {
	blocks := []sdk.ContentBlock{sdk.TextBlock(r.Text)}
	for _, a := range r.Attachments {
		blocks = append(blocks, attach(a, fileURI(s.dir.resolve(a.Name)), s.greeting.AgentCapabilities.PromptCapabilities))
	}
	return blocks
}

// attach sends a file's content if the agent takes it, and else a link, which
// every agent must.
func attach(a chat.Attachment, uri string, takes sdk.PromptCapabilities) sdk.ContentBlock {
	isText := utf8.Valid(a.Data) && bytes.IndexByte(a.Data, 0) < 0
	switch {
	case a.Data == nil:
	case isText && takes.EmbeddedContext:
		text := &sdk.TextResourceContents{Uri: uri, Text: string(a.Data)}
		if a.MIME != "" {
			text.MimeType = &a.MIME
		}
		return sdk.ResourceBlock(sdk.EmbeddedResourceResource{TextResourceContents: text})
	case !isText && takes.Image && strings.HasPrefix(a.MIME, "image/"):
		return sdk.ImageBlock(base64.StdEncoding.EncodeToString(a.Data), a.MIME)
	case !isText && takes.Audio && strings.HasPrefix(a.MIME, "audio/"):
		return sdk.AudioBlock(base64.StdEncoding.EncodeToString(a.Data), a.MIME)
	}
	return sdk.ResourceLinkBlock(a.Name, uri)
}

func fileURI(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}
