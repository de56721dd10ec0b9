//! Predecessors and dominators, by Lengauer and Tarjan's simple algorithm: no shape of graph makes it quadratic.

use crate::llvm::{BlockIndex, Function, InstId, Module};

const NONE: u32 = u32::MAX;

pub struct Flow {
    /// Where each block's run starts in `predecessors`.
    starts: Vec<u32>,
    predecessors: Vec<BlockIndex>,
    /// Each block's number in a depth-first search, or `NONE`.
    numbers: Vec<u32>,
    vertices: Vec<Vertex>,
}

/// A reachable block. Its links are depth-first numbers.
#[derive(Clone, Copy)]
struct Vertex {
    block: BlockIndex,
    parent: u32,
    semi: u32,
    ancestor: u32,
    best: u32,
    dominator: u32,
    /// A list of the vertices whose semidominator this is.
    bucket: u32,
    next_in_bucket: u32,
    /// The dominated vertices take up `first..first + size` in an order of their own.
    first: u32,
    size: u32,
}

impl Flow {
    pub fn new(module: &Module, function: &Function) -> Self {
        let count = function.blocks.len();
        let successors = |block: u32| {
            module.instructions[InstId::from_u32(function.blocks[block as usize].end - 1)].opcode.successors()
        };
        let mut starts = vec![0; count + 2];
        (0..count as u32).flat_map(successors).for_each(|target| starts[target as usize + 2] += 1);
        (1..count + 2).for_each(|index| starts[index] += starts[index - 1]);
        let mut predecessors = vec![0; starts[count + 1] as usize];
        for block in 0..count as u32 {
            for target in successors(block) {
                predecessors[starts[target as usize + 1] as usize] = block;
                starts[target as usize + 1] += 1;
            }
        }

        let mut numbers = vec![NONE; count];
        let mut vertices = Vec::with_capacity(count);
        let mut stack = vec![(0, 0)];
        while let Some((block, parent)) = stack.pop() {
            if numbers[block as usize] == NONE {
                let number = vertices.len() as u32;
                numbers[block as usize] = number;
                vertices.push(Vertex::new(block, number, parent));
                successors(block).for_each(|target| stack.push((target, number)));
            }
        }
        let mut flow = Self { starts, predecessors, numbers, vertices };
        flow.find_dominators();
        flow.number_subtrees();
        flow
    }

    /// Once for each edge.
    pub fn predecessors(&self, block: BlockIndex) -> &[BlockIndex] {
        &self.predecessors[self.starts[block as usize] as usize..self.starts[block as usize + 1] as usize]
    }

    pub fn is_reachable(&self, block: BlockIndex) -> bool {
        self.numbers[block as usize] != NONE
    }

    pub fn dominates(&self, a: BlockIndex, b: BlockIndex) -> bool {
        let vertex = |block: BlockIndex| self.vertices.get(self.numbers[block as usize] as usize);
        vertex(a).zip(vertex(b)).is_some_and(|(a, b)| (a.first..a.first + a.size).contains(&b.first))
    }

    fn at(&mut self, number: u32) -> &mut Vertex {
        &mut self.vertices[number as usize]
    }

    fn find_dominators(&mut self) {
        let mut path = Vec::new();
        for number in (1..self.vertices.len() as u32).rev() {
            let Vertex { block, parent, .. } = *self.at(number);
            let mut semi = parent;
            for edge in 0..self.predecessors(block).len() {
                let predecessor = self.numbers[self.predecessors(block)[edge] as usize];
                if predecessor != NONE {
                    let best = self.evaluate(predecessor, &mut path);
                    semi = semi.min(self.at(best).semi);
                }
            }
            let next_in_bucket = std::mem::replace(&mut self.at(semi).bucket, number);
            *self.at(number) = Vertex { semi, ancestor: parent, next_in_bucket, ..*self.at(number) };

            let mut waiting = std::mem::replace(&mut self.at(parent).bucket, NONE);
            while waiting != NONE {
                let best = self.evaluate(waiting, &mut path);
                self.at(waiting).dominator =
                    if self.at(best).semi < self.at(waiting).semi { best } else { parent };
                waiting = self.at(waiting).next_in_bucket;
            }
        }
        for number in 1..self.vertices.len() as u32 {
            let Vertex { dominator, semi, .. } = *self.at(number);
            if dominator != semi {
                self.at(number).dominator = self.at(dominator).dominator;
            }
        }
    }

    /// The vertex with the least semidominator on the way up from `start`. Shortens that way.
    fn evaluate(&mut self, start: u32, path: &mut Vec<u32>) -> u32 {
        let mut number = start;
        loop {
            let ancestor = self.at(number).ancestor;
            if ancestor == NONE || self.at(ancestor).ancestor == NONE {
                break;
            }
            path.push(number);
            number = ancestor;
        }
        while let Some(below) = path.pop() {
            let above = *self.at(number);
            let best = self.at(below).best;
            if self.at(above.best).semi < self.at(best).semi {
                self.at(below).best = above.best;
            }
            self.at(below).ancestor = above.ancestor;
            number = below;
        }
        self.at(start).best
    }

    fn number_subtrees(&mut self) {
        for number in (1..self.vertices.len() as u32).rev() {
            let Vertex { dominator, size, .. } = *self.at(number);
            self.at(number).first = self.at(dominator).size;
            self.at(dominator).size += size;
        }
        for number in 1..self.vertices.len() as u32 {
            let dominator = self.at(number).dominator;
            self.at(number).first += self.at(dominator).first;
        }
    }
}

impl Vertex {
    fn new(block: BlockIndex, number: u32, parent: u32) -> Self {
        let ancestor = NONE;
        let bucket = NONE;
        let next_in_bucket = NONE;
        Self {
            block,
            parent,
            semi: number,
            ancestor,
            best: number,
            dominator: 0,
            bucket,
            next_in_bucket,
            first: 0,
            size: 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use super::*;
    use crate::llvm::read_text;

    #[test]
    fn dominators_match_their_definition_on_random_graphs() {
        let mut state = 1u32;
        let mut below = |bound: u32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 16) % bound
        };
        for _ in 0..300 {
            let count = 2 + below(14);
            let edges: Vec<[u32; 2]> =
                (0..count).map(|_| [1 + below(count - 1), 1 + below(count - 1)]).collect();
            let mut text = String::from("define void @f(i1 %c) {\n");
            for (block, [a, b]) in edges.iter().enumerate() {
                writeln!(text, "b{block}: br i1 %c, label %b{a}, label %b{b}").unwrap();
            }
            text.push('}');
            let module = read_text(&text, crate::llvm::Bodies::All).unwrap();
            let flow = Flow::new(&module, module.functions.values().next().unwrap());
            for removed in 0..count {
                let mut reached = vec![false; count as usize];
                let mut stack = vec![0];
                while let Some(block) = stack.pop() {
                    if block != removed && !std::mem::replace(&mut reached[block as usize], true) {
                        stack.extend(edges[block as usize]);
                    }
                }
                for block in (0..count).filter(|&block| flow.is_reachable(block)) {
                    assert_eq!(flow.dominates(removed, block), !reached[block as usize], "{text}");
                }
            }
        }
    }
}
