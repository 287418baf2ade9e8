use std::fs;
use std::path::PathBuf;

use safetensors::tensor::{Dtype, TensorView};

use super::*;

const SHAPE: Shape = Shape {
    layers: 2,
    width: 128,
    inner_width: 96,
    key_heads: 1,
    vocabulary: 50,
    rope_base: 1e4,
};

/// A folder with a tiny model of arbitrary weights.
struct Shelf(tempfile::TempDir);

impl Shelf {
    fn new() -> Self {
        let mut tensors = vec![(EMBEDDINGS.to_owned(), vec![50, 128])];
        for layer in 0..2 {
            let shapes: [(&str, &[usize]); 9] = [
                ("input_layernorm", &[128]),
                ("post_attention_layernorm", &[128]),
                ("self_attn.q_proj", &[128, 128]),
                ("self_attn.k_proj", &[64, 128]),
                ("self_attn.v_proj", &[64, 128]),
                ("self_attn.o_proj", &[128, 128]),
                ("mlp.gate_proj", &[96, 128]),
                ("mlp.up_proj", &[96, 128]),
                ("mlp.down_proj", &[128, 96]),
            ];
            tensors.extend(shapes.map(|(name, shape)| {
                (
                    format!("model.layers.{layer}.{name}.weight"),
                    shape.to_vec(),
                )
            }));
        }
        let bfloat = |i: u32| {
            (((i * i % 1009) as f32).sin() * 0.4)
                .to_le_bytes()
                .into_iter()
                .skip(2)
        };
        let bytes: Vec<u8> = (0..20_000).flat_map(bfloat).collect();
        let views = tensors
            .into_iter()
            .enumerate()
            .map(|(start, (name, shape))| {
                let data = &bytes[2 * start..][..2 * shape.iter().product::<usize>()];
                (name, TensorView::new(Dtype::BF16, shape, data).unwrap())
            });
        let shelf = Self(tempfile::tempdir().unwrap());
        fs::write(
            shelf.weights(),
            safetensors::serialize(views, None).unwrap(),
        )
        .unwrap();
        shelf
    }

    fn weights(&self) -> PathBuf {
        self.0.path().join("model.safetensors")
    }

    fn cache(&self) -> PathBuf {
        self.0.path().join("cache")
    }

    fn load(&self) -> Result<Model, JudgeError> {
        Model::load(SHAPE, &self.weights(), &text(&[], 0, &[]), &self.cache())
    }
}

/// Seventy opening tokens, which is more than one run of keys, and then `rest`.
fn text(rest: &[u32], wanted: usize, branches: &[&[u32]]) -> Text {
    let trunk = (0..70)
        .map(|i| i * 7 % 50)
        .chain(rest.iter().copied())
        .collect();
    Text {
        trunk,
        wanted,
        branches: branches.iter().map(|branch| branch.to_vec()).collect(),
    }
}

#[test]
fn states_do_not_depend_on_what_was_read_before() {
    let mut model = Shelf::new().load().unwrap();
    let case = text(&[3, 1, 4, 1, 5], 2, &[&[9, 2]]);
    let fresh = model.read(&case).unwrap();
    assert_eq!(fresh.len(), 4);
    for earlier in [
        text(&[3, 1, 4], 0, &[]),
        text(&[3, 8, 8, 8, 8, 8], 3, &[&[1]]),
    ] {
        assert_ne!(model.read(&earlier).unwrap(), fresh);
        assert_eq!(model.read(&case).unwrap(), fresh);
    }
}

#[test]
fn a_branch_reads_as_if_it_alone_followed_the_trunk() {
    let mut model = Shelf::new().load().unwrap();
    let branched = model
        .read(&text(&[3, 1], 0, &[&[7, 7, 7], &[9, 2]]))
        .unwrap();
    assert_eq!(
        branched[3..],
        model.read(&text(&[3, 1, 9, 2], 2, &[])).unwrap()
    );
}

#[test]
fn a_cache_gives_the_same_states_and_is_made_again_when_damaged() {
    let (shelf, case) = (Shelf::new(), text(&[3, 1], 2, &[]));
    let first = shelf.load().unwrap().read(&case).unwrap();
    assert_eq!(shelf.load().unwrap().read(&case).unwrap(), first);
    for file in fs::read_dir(shelf.cache())
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let sound = fs::read(&file).unwrap();
        fs::write(&file, [&sound[..600], &[0x55; 8], &sound[608..]].concat()).unwrap();
        assert_eq!(shelf.load().unwrap().read(&case).unwrap(), first);
        assert_eq!(fs::read(&file).unwrap(), sound);
    }
}

#[test]
fn a_cut_file_and_another_models_file_are_refused_by_name() {
    let shelf = Shelf::new();
    let wider = Model::load(
        Shape {
            width: 192,
            ..SHAPE
        },
        &shelf.weights(),
        &Text::default(),
        &shelf.cache(),
    );
    assert!(
        wider
            .err()
            .unwrap()
            .to_string()
            .contains("no bfloat16 tensor model.layers.0.input_layernorm")
    );
    fs::write(shelf.weights(), &fs::read(shelf.weights()).unwrap()[..9000]).unwrap();
    let message = shelf.load().err().unwrap().to_string();
    assert!(
        message.contains("model.safetensors") && message.contains("not as long"),
        "{message}"
    );
}
