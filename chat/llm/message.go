package llm

import (
	"encoding/json"

	"daehwa/chat"
)

func roleOf(m chat.Message) string {
	if m.Role == chat.Agent {
		return "assistant"
	}
	return "user"
}

// A blockMessage is a message of OpenAI's or Anthropic's, which differ in the
// form of an Image.
type blockMessage[Image any] struct {
	Role    string        `json:"role"`
	Content blocks[Image] `json:"content"`
}

// blocks are a message's content. Not every server takes the second form:
//
//	"text"
//	[Image, …, {"type": "text", "text": "text"}]
type blocks[Image any] struct {
	text   string
	images []Image
}

func (b blocks[Image]) MarshalJSON() ([]byte, error) {
	if len(b.images) == 0 {
		return json.Marshal(b.text)
	}
	var list []any
	for _, image := range b.images {
		list = append(list, image)
	}
	return json.Marshal(append(list, map[string]string{"type": "text", "text": b.text}))
}

func blockMessages[Image any](system string, r Request, convert func(chat.Attachment) Image) (list []blockMessage[Image]) {
	if system != "" {
		list = append(list, blockMessage[Image]{"system", blocks[Image]{text: system}})
	}
	for i, m := range r.Messages {
		content := blocks[Image]{text: m.Text}
		for _, image := range r.Images[i] {
			content.images = append(content.images, convert(image))
		}
		list = append(list, blockMessage[Image]{roleOf(m), content})
	}
	return list
}
