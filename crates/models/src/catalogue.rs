//! Which files of which repositories the game uses.

use wordlight_judge::Size;

/// An embedded model.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Model {
    /// The default judge of written actions.
    Standard,
    /// A smaller judge, for weak machines.
    Lite,
    /// The pronunciation scorer.
    Scorer,
}

/// A model as its publisher holds it, at one commit.
#[derive(Clone)]
pub(crate) struct Source {
    pub name: &'static str,
    pub repo: &'static str,
    pub revision: &'static str,
    pub tokenizer: Published,
    pub weights: Published,
}

/// One of a publisher's files.
#[derive(Clone, Copy)]
pub(crate) struct Published {
    pub name: &'static str,
    pub bytes: u64,
    pub sha256: &'static str,
    /// Present when only some of the file's tensors are worth fetching.
    pub part: Option<Part>,
}

/// The tensors of a file that are used.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub uses_tensor: fn(&str) -> bool,
    pub bytes: u64,
}

impl Published {
    pub fn download_bytes(&self) -> u64 {
        self.part.map_or(self.bytes, |part| part.bytes)
    }
}

impl Model {
    /// Every model, in the order of lists.
    pub const ALL: [Self; 3] = [Self::Standard, Self::Lite, Self::Scorer];

    /// Its name in flags and messages.
    pub fn name(self) -> &'static str {
        self.source().name
    }

    pub(crate) fn source(self) -> Source {
        match self {
            Self::Standard => judge(
                Size::Standard,
                |name| Size::Standard.uses_tensor(name),
                weights(
                    3_422_777_952,
                    "f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8",
                ),
            ),
            Self::Lite => judge(
                Size::Lite,
                |name| Size::Lite.uses_tensor(name),
                weights(
                    723_674_912,
                    "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
                ),
            ),
            Self::Scorer => Source {
                name: "scorer",
                repo: "openai/whisper-base",
                revision: "e37978b90ca9030d5170a5c07aadb050351a65bb",
                tokenizer: tokenizer(
                    2_480_466,
                    "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
                ),
                weights: weights(
                    290_403_936,
                    "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
                ),
            },
        }
    }
}

impl From<Size> for Model {
    fn from(size: Size) -> Self {
        match size {
            Size::Standard => Self::Standard,
            Size::Lite => Self::Lite,
        }
    }
}

fn judge(size: Size, uses_tensor: fn(&str) -> bool, whole: Published) -> Source {
    let part = Some(Part {
        uses_tensor,
        bytes: size.download_bytes(),
    });
    Source {
        name: size.name(),
        repo: size.repo(),
        revision: size.revision(),
        tokenizer: tokenizer(
            2_104_556,
            "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
        ),
        weights: Published { part, ..whole },
    }
}

pub(crate) fn tokenizer(bytes: u64, sha256: &'static str) -> Published {
    Published {
        name: "tokenizer.json",
        bytes,
        sha256,
        part: None,
    }
}

pub(crate) fn weights(bytes: u64, sha256: &'static str) -> Published {
    Published {
        name: "model.safetensors",
        bytes,
        sha256,
        part: None,
    }
}
