// Tinymodel writes a llama model of random weights in GGUF, version 3, to standard
// output. It exercises a real server's protocol, and says nothing of sense.
package main

import (
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"
)

const (
	width, hidden, heads = 64, 128, 2
	alignment            = 32
	chatML               = "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}<|im_start|>assistant\n"
)

// GGUF's types of value, and of token.
const (
	typeUint32, typeInt32, typeFloat32, typeString, typeArray = 4, 5, 6, 8, 9
	normalToken, unknownToken, controlToken, byteToken        = 1, 2, 3, 6
)

func u32(n int) []byte     { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
func u64(n int) []byte     { return binary.LittleEndian.AppendUint64(nil, uint64(n)) }
func f32(x float64) []byte { return u32(int(math.Float32bits(float32(x)))) }
func str(s string) []byte  { return append(u64(len(s)), s...) }

type file struct {
	keys, tensors [][]byte
	weights       []byte
}

func (f *file) key(name string, kind int, value ...[]byte) {
	f.keys = append(f.keys, slices.Concat(str(name), u32(kind), slices.Concat(value...)))
}

func (f *file) list(name string, kind int, items [][]byte) {
	f.key(name, typeArray, u32(kind), u64(len(items)), slices.Concat(items...))
}

func (f *file) tensor(name string, rows, columns int, weight func(row, column int) float64) {
	const dimensions, float32Tensor = 2, 0
	f.tensors = append(f.tensors, slices.Concat(str(name+".weight"), u32(dimensions), u64(columns), u64(rows), u32(float32Tensor), u64(len(f.weights))))
	for i := range rows * columns {
		f.weights = append(f.weights, f32(weight(i/columns, i%columns))...)
	}
}

func (f *file) bytes() []byte {
	head := slices.Concat([]byte("GGUF"), u32(3), u64(len(f.tensors)), u64(len(f.keys)), slices.Concat(f.keys...), slices.Concat(f.tensors...))
	return slices.Concat(head, make([]byte, (alignment-len(head)%alignment)%alignment), f.weights)
}

// vocabulary gives each character a token. It returns how many there are, and
// how many at the start are not characters.
func (f *file) vocabulary() (all, special int) {
	var texts, kinds, scores [][]byte
	add := func(text string, kind int) {
		texts, kinds, scores = append(texts, str(text)), append(kinds, u32(kind)), append(scores, f32(0))
	}
	add("<unk>", unknownToken)
	add("<s>", controlToken)
	add("</s>", controlToken)
	for b := range 256 {
		add(fmt.Sprintf("<0x%02X>", b), byteToken)
	}
	special = len(texts)
	for r := '!'; r <= '~'; r++ {
		add(string(r), normalToken)
	}
	for _, r := range "▁안녕차량속도" {
		add(string(r), normalToken)
	}
	f.key("tokenizer.ggml.model", typeString, str("llama"))
	f.list("tokenizer.ggml.tokens", typeString, texts)
	f.list("tokenizer.ggml.token_type", typeInt32, kinds)
	f.list("tokenizer.ggml.scores", typeFloat32, scores)
	for id, name := range []string{"unknown", "bos", "eos"} {
		f.key("tokenizer.ggml."+name+"_token_id", typeUint32, u32(id))
	}
	f.key("tokenizer.chat_template", typeString, str(chatML))
	return len(texts), special
}

func (f *file) network(tokens, special int) {
	random := rand.New(rand.NewPCG(1, 1))
	small := func(int, int) float64 { return random.NormFloat64() / 50 }
	// The first dimension is a constant, through which the output shuns the
	// special tokens: a reply is text, and never ends by itself.
	withFirst := func(value float64, rows int) func(int, int) float64 {
		return func(row, column int) float64 {
			if column == 0 && row < rows {
				return value
			}
			return small(row, column)
		}
	}
	f.tensor("token_embd", tokens, width, withFirst(1, tokens))
	f.tensor("output", tokens, width, withFirst(-2, special))
	for _, name := range []string{"output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"} {
		f.tensor(name, 1, width, func(int, int) float64 { return 1 })
	}
	for _, name := range []string{"q", "k", "v", "output"} {
		f.tensor("blk.0.attn_"+name, width, width, small)
	}
	f.tensor("blk.0.ffn_gate", hidden, width, small)
	f.tensor("blk.0.ffn_up", hidden, width, small)
	f.tensor("blk.0.ffn_down", width, hidden, small)
}

func main() {
	embeds := flag.Bool("embed", false, "make an embedding model")
	contextLength := flag.Int("context", 512, "the most tokens that the model takes")
	flag.Parse()

	var f file
	number := func(name string, n int) { f.key("llama."+name, typeUint32, u32(n)) }
	f.key("general.architecture", typeString, str("llama"))
	f.key("general.file_type", typeUint32, u32(0))
	f.key("llama.attention.layer_norm_rms_epsilon", typeFloat32, f32(1e-5))
	number("block_count", 1)
	number("context_length", *contextLength)
	number("embedding_length", width)
	number("feed_forward_length", hidden)
	number("attention.head_count", heads)
	number("attention.head_count_kv", heads)
	number("rope.dimension_count", width/heads)
	if *embeds {
		const mean = 1
		number("pooling_type", mean)
	}
	f.network(f.vocabulary())
	if _, err := os.Stdout.Write(f.bytes()); err != nil {
		log.Fatal(err)
	}
}
