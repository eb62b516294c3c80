//! One message to the trainer: its length in eight bytes, then named arrays in the safetensors format.

use std::io::{self, Write};

use safetensors::Dtype;
use safetensors::tensor::TensorView;

/// Which rows of a table each row of a result sums. Every step of a network that is not dense is one of these.
#[derive(Default)]
pub(super) struct Sums {
    terms: Vec<i32>,
    starts: Vec<i32>,
}

impl Sums {
    pub fn push(&mut self, terms: impl IntoIterator<Item = usize>) {
        self.starts.push(self.terms.len() as i32);
        self.terms.extend(terms.into_iter().map(|term| term as i32));
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }

    /// For each row of the table, the results that it is summed into. Gradients flow back along these.
    fn transposed(&self, table_rows: usize) -> Sums {
        let mut next = vec![0; table_rows + 1];
        self.terms.iter().for_each(|&term| next[term as usize + 1] += 1);
        (0..table_rows).for_each(|row| next[row + 1] += next[row]);
        let starts = next[..table_rows].to_vec();
        let mut terms = vec![0; self.terms.len()];
        for (result, &start) in self.starts.iter().enumerate() {
            let end = self
                .starts
                .get(result + 1)
                .map_or(self.terms.len(), |&end| end as usize);
            for &term in &self.terms[start as usize..end] {
                terms[next[term as usize] as usize] = result as i32;
                next[term as usize] += 1;
            }
        }
        Sums { terms, starts }
    }
}

#[derive(Default)]
pub(super) struct Message(Vec<(String, Dtype, Vec<u8>)>);

impl Message {
    pub fn integers(&mut self, name: &str, numbers: &[i32]) {
        self.0
            .push((name.to_owned(), Dtype::I32, bytemuck::cast_slice(numbers).to_vec()));
    }

    pub fn reals(&mut self, name: &str, numbers: &[f32]) {
        self.0
            .push((name.to_owned(), Dtype::F32, bytemuck::cast_slice(numbers).to_vec()));
    }

    pub fn sums(&mut self, name: &str, sums: &Sums, table_rows: usize) {
        for (way, sums) in [("forward", sums), ("backward", &sums.transposed(table_rows))] {
            self.integers(&format!("{name}.{way}.terms"), &sums.terms);
            self.integers(&format!("{name}.{way}.starts"), &sums.starts);
        }
    }

    pub fn send(&self, out: &mut dyn Write) -> io::Result<()> {
        let views = self
            .0
            .iter()
            .map(|(name, kind, bytes)| TensorView::new(*kind, vec![bytes.len() / 4], bytes).map(|view| (name, view)));
        let bytes = views
            .collect::<Result<Vec<_>, _>>()
            .and_then(|views| safetensors::serialize(views, None))
            .map_err(io::Error::other)?;
        out.write_all(&(bytes.len() as u64).to_le_bytes())?;
        out.write_all(&bytes)
    }
}
