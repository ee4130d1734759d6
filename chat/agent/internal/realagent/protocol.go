//go:build agents

package realagent

import "encoding/json"

// A protocol words a model's responses as one vendor does.
type protocol interface {
	whole(text string) object        // a response that is not streamed
	begin(speaks bool) []object      // the first events
	text(chunk string) object        // an event
	call(id string, c call) []object // the last events, which call a tool
	end(said string) []object        // the last events
	trailer() string                 // what follows the last event
}

// An object prints as JSON.
type object map[string]any

func (o object) String() string {
	text, _ := json.Marshal(o) // only strings, numbers and more objects
	return string(text)
}

type openAI struct{}

func (openAI) choice(field string, message object, finish any) object {
	message["role"] = "assistant"
	return object{"id": "stand-in", "model": "mock", "choices": []object{{"index": 0, field: message, "finish_reason": finish}}}
}

func (o openAI) whole(text string) object {
	return o.choice("message", object{"content": text}, "stop")
}

func (o openAI) text(chunk string) object { return o.choice("delta", object{"content": chunk}, nil) }
func (openAI) begin(bool) []object        { return nil }
func (o openAI) end(string) []object      { return []object{o.choice("delta", object{}, "stop")} }
func (openAI) trailer() string            { return "data: [DONE]\n\n" }

func (o openAI) call(id string, c call) []object {
	function := object{"name": c.name, "arguments": c.input.String()}
	return []object{o.choice("delta", object{"tool_calls": []object{{"index": 0, "id": id, "type": "function", "function": function}}}, "tool_calls")}
}

type gemini struct{}

func (gemini) candidate(part object, finish any) object {
	return object{"candidates": []object{{"index": 0, "content": object{"role": "model", "parts": []object{part}}, "finishReason": finish}}}
}

func (g gemini) whole(text string) object { return g.candidate(object{"text": text}, "STOP") }
func (g gemini) text(chunk string) object { return g.candidate(object{"text": chunk}, nil) }
func (gemini) begin(bool) []object        { return nil }
func (g gemini) end(string) []object      { return []object{g.whole("")} }
func (gemini) trailer() string            { return "" }

func (g gemini) call(id string, c call) []object {
	return []object{g.candidate(object{"functionCall": object{"id": id, "name": c.name, "args": c.input}}, "STOP")}
}

type anthropic struct{}

func (anthropic) message(content ...object) object {
	return object{
		"type": "message", "id": "stand-in", "role": "assistant", "model": "mock",
		"content": append([]object{}, content...), "usage": object{"input_tokens": 1, "output_tokens": 1},
	}
}

func (anthropic) block(stage, field string, value object) object {
	return object{"type": "content_block_" + stage, "index": 0, field: value}
}

func (anthropic) stop(reason string) []object {
	return []object{
		{"type": "content_block_stop", "index": 0},
		{"type": "message_delta", "delta": object{"stop_reason": reason}, "usage": object{"output_tokens": 1}},
		{"type": "message_stop"},
	}
}

func (a anthropic) whole(text string) object { return a.message(object{"type": "text", "text": text}) }
func (a anthropic) end(string) []object      { return a.stop("end_turn") }
func (anthropic) trailer() string            { return "" }

func (a anthropic) begin(speaks bool) []object {
	events := []object{{"type": "message_start", "message": a.message()}}
	if speaks {
		events = append(events, a.block("start", "content_block", object{"type": "text", "text": ""}))
	}
	return events
}

func (a anthropic) text(chunk string) object {
	return a.block("delta", "delta", object{"type": "text_delta", "text": chunk})
}

func (a anthropic) call(id string, c call) []object {
	return append([]object{
		a.block("start", "content_block", object{"type": "tool_use", "id": id, "name": c.name, "input": object{}}),
		a.block("delta", "delta", object{"type": "input_json_delta", "partial_json": c.input.String()}),
	}, a.stop("tool_use")...)
}

// responses is OpenAI's Responses API.
type responses struct{}

func (responses) message(text string) object {
	return object{"type": "message", "id": "stand-in", "role": "assistant", "content": []object{{"type": "output_text", "text": text}}}
}

func (responses) finish(item object) []object {
	return []object{{"type": "response.output_item.done", "item": item}, {"type": "response.completed", "response": object{"id": "stand-in"}}}
}

func (r responses) whole(text string) object { return object{"output": []object{r.message(text)}} }
func (responses) text(chunk string) object {
	return object{"type": "response.output_text.delta", "delta": chunk}
}
func (r responses) end(said string) []object { return r.finish(r.message(said)) }
func (responses) trailer() string            { return "" }

func (r responses) begin(speaks bool) []object {
	events := []object{{"type": "response.created", "response": object{"id": "stand-in"}}}
	if speaks {
		events = append(events, object{"type": "response.output_item.added", "item": r.message("")})
	}
	return events
}

func (r responses) call(id string, c call) []object {
	return r.finish(object{"type": "function_call", "call_id": id, "name": c.name, "arguments": c.input.String()})
}
