//go:build agents

package realagent

import "encoding/json"

// A protocol words a model's responses as one vendor does.
type protocol interface {
	whole(text string) object       // a response that is not streamed
	text(chunk string) object       // an event
	call(id, command string) object // a last event, which calls the shell tool
	end() object                    // a last event
	trailer() string                // what follows the last event
}

// An object prints as JSON.
type object map[string]any

func (o object) String() string {
	text, _ := json.Marshal(o) // only strings, numbers and more objects
	return string(text)
}

func shellArguments(command string) object {
	return object{"command": command, "description": "Run a command"}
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
func (o openAI) end() object              { return o.choice("delta", object{}, "stop") }
func (openAI) trailer() string            { return "data: [DONE]\n\n" }

func (o openAI) call(id, command string) object {
	function := object{"name": "bash", "arguments": shellArguments(command).String()}
	return o.choice("delta", object{"tool_calls": []object{{"index": 0, "id": id, "type": "function", "function": function}}}, "tool_calls")
}

type gemini struct{}

func (gemini) candidate(part object, finish any) object {
	return object{"candidates": []object{{"index": 0, "content": object{"role": "model", "parts": []object{part}}, "finishReason": finish}}}
}

func (g gemini) whole(text string) object { return g.candidate(object{"text": text}, "STOP") }
func (g gemini) text(chunk string) object { return g.candidate(object{"text": chunk}, nil) }
func (g gemini) end() object              { return g.whole("") }
func (gemini) trailer() string            { return "" }

func (g gemini) call(id, command string) object {
	return g.candidate(object{"functionCall": object{"id": id, "name": "run_shell_command", "args": shellArguments(command)}}, "STOP")
}
