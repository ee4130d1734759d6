package llm

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"slices"
	"strings"

	"daehwa/chat"
)

type gemini struct{ Config }

type geminiContent struct {
	Role  string       `json:"role,omitempty"`
	Parts []geminiPart `json:"parts"`
}

type geminiPart struct {
	Text       string     `json:"text,omitempty"`
	Thought    bool       `json:"thought,omitempty"`
	InlineData geminiBlob `json:"inlineData,omitzero"`
}

type geminiBlob struct {
	MIMEType string `json:"mimeType"`
	Data     string `json:"data"`
}

type geminiChat struct {
	SystemInstruction geminiContent   `json:"systemInstruction,omitzero"`
	Contents          []geminiContent `json:"contents"`
	GenerationConfig  struct {
		MaxOutputTokens    int             `json:"maxOutputTokens,omitempty"`
		Temperature        *float64        `json:"temperature,omitempty"`
		ResponseMimeType   string          `json:"responseMimeType,omitempty"`
		ResponseJSONSchema json.RawMessage `json:"responseJsonSchema,omitempty"`
	} `json:"generationConfig,omitzero"`
}

func geminiText(role, text string) geminiContent {
	return geminiContent{role, []geminiPart{{Text: text}}}
}

func (g gemini) resource() string {
	return "models/" + url.PathEscape(strings.TrimPrefix(g.Model, "models/"))
}

func (g gemini) chatCall(r Request, _ fallback) (call, error) {
	var body geminiChat
	if r.System != "" {
		body.SystemInstruction = geminiText("", r.System)
	}
	for i, m := range r.Messages {
		role := "user"
		if m.Role == chat.Agent {
			role = "model"
		}
		var parts []geminiPart
		for _, image := range r.Images[i] {
			parts = append(parts, geminiPart{InlineData: geminiBlob{image.MIME, base64.StdEncoding.EncodeToString(image.Data)}})
		}
		body.Contents = append(body.Contents, geminiContent{role, append(parts, geminiPart{Text: m.Text})})
	}
	config := &body.GenerationConfig
	config.Temperature = r.Temperature
	config.MaxOutputTokens = g.MaxTokens
	if r.Schema != nil {
		config.ResponseMimeType, config.ResponseJSONSchema = "application/json", r.Schema
	}
	c := post(g.resource()+":streamGenerateContent", body)
	c.query = "alt=sse"
	return c, nil
}

func (gemini) readChat(body io.Reader, out *sink) (finish Finish, err error) {
	type chunk struct {
		Candidates []struct {
			Content      geminiContent
			FinishReason string
		}
		PromptFeedback struct{ BlockReason string }
		UsageMetadata  struct{ PromptTokenCount, CandidatesTokenCount float64 }
	}
	err = readEvents(body, func(data []byte) error {
		c, err := decode[chunk](data)
		out.usage.update(c.UsageMetadata.PromptTokenCount, c.UsageMetadata.CandidatesTokenCount)
		if c.PromptFeedback.BlockReason != "" {
			finish = Filtered
			return errDone
		}
		if err != nil || len(c.Candidates) == 0 {
			return err
		}
		for _, part := range c.Candidates[0].Content.Parts {
			if part.Thought {
				out.think(part.Text)
			} else if part.Text != "" {
				finish = "" // some models say STOP in each event
				if err := out.write(part.Text); err != nil {
					return err
				}
			}
		}
		finish = cmp.Or(geminiFinish(c.Candidates[0].FinishReason), finish)
		return nil
	})
	if finish != "" && errors.Is(err, errEnded) { // Gemini marks the end with no event of its own
		err = nil
	}
	return finish, err
}

func geminiFinish(reason string) Finish {
	switch reason {
	case "FINISH_REASON_UNSPECIFIED":
		return ""
	case "STOP":
		return Complete
	case "MAX_TOKENS":
		return TokenLimit
	case "SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "MODEL_ARMOR":
		return Filtered
	}
	return Finish(reason)
}

func (gemini) modelsCall() call { return call{path: "models", query: "pageSize=1000"} }

func (gemini) readModels(body []byte) (models []Model, err error) {
	type item struct {
		Name, DisplayName          string
		SupportedGenerationMethods []string
	}
	response, err := decode[struct{ Models []item }](body)
	for _, item := range response.Models {
		if methods := item.SupportedGenerationMethods; methods == nil || slices.Contains(methods, "generateContent") {
			models = append(models, Model{strings.TrimPrefix(item.Name, "models/"), item.DisplayName})
		}
	}
	return models, err
}

func (gemini) batchSize() int { return 100 }

func (g gemini) embedCall(texts []string) call {
	type request struct {
		Model   string        `json:"model"`
		Content geminiContent `json:"content"`
	}
	var body struct {
		Requests []request `json:"requests"`
	}
	for _, text := range texts {
		body.Requests = append(body.Requests, request{g.resource(), geminiText("", text)})
	}
	return post(g.resource()+":batchEmbedContents", body)
}

func (gemini) vectors(body []byte) (vectors [][]float32, err error) {
	response, err := decode[struct{ Embeddings []struct{ Values []float32 } }](body)
	for _, embedding := range response.Embeddings {
		vectors = append(vectors, embedding.Values)
	}
	return vectors, err
}
