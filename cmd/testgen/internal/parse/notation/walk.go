package notation

import "iter"

// Leaves visits each Call and Relation of n, in the order of the text.
func Leaves(n Node) iter.Seq[Node] {
	return func(yield func(Node) bool) { walk(n, yield) }
}

func walk(node Node, yield func(Node) bool) bool {
	switch n := node.(type) {
	case nil:
		return true
	case *List:
		for _, part := range n.Parts {
			if !walk(part, yield) {
				return false
			}
		}
		return true
	case *If:
		return walk(n.Test, yield) && walk(n.Then, yield) && walk(n.Else, yield)
	case *Repeat:
		return walk(n.Body, yield)
	case *Qualified:
		return walk(n.Node, yield)
	}
	return yield(node)
}
