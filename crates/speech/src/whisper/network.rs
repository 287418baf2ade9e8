//! Whisper base's encoder and decoder, run on a clip's real length and not on 30 s of padding.

use candle_core::{D, Device, Module, Result, Tensor};
use candle_nn::{LayerNorm, VarBuilder, layer_norm};

use super::mel::BANDS;
use super::ops::{Linear, gelu};

const WIDTH: usize = 512;
const HEADS: usize = 8;
const HEAD_WIDTH: usize = WIDTH / HEADS;
const LAYERS: usize = 6;
const VOCABULARY: usize = 51_865;
const NORM_EPSILON: f64 = 1e-5;
/// The most states that the encoder makes: one for every two spectrogram frames.
pub(super) const MAX_STATES: usize = 1500;
pub(super) const MAX_TOKENS: usize = 448;

pub(super) struct Network {
    convolutions: [Linear; 2],
    encoder: Stack,
    decoder: Stack,
    /// Read by rows on the way in, and multiplied on the way out.
    embeddings: Linear,
}

impl Network {
    pub fn load(weights: &VarBuilder) -> Result<Self> {
        let (encoder, decoder) = (weights.pp("model.encoder"), weights.pp("model.decoder"));
        Ok(Self {
            convolutions: [
                convolution(BANDS, &encoder.pp("conv1"))?,
                convolution(WIDTH, &encoder.pp("conv2"))?,
            ],
            embeddings: Linear::load(WIDTH, VOCABULARY, &decoder.pp("embed_tokens"))?,
            encoder: Stack::load(MAX_STATES, &encoder)?,
            decoder: Stack::load(MAX_TOKENS, &decoder)?,
        })
    }

    fn device(&self) -> &Device {
        self.embeddings.weights.device()
    }

    /// One state for every two rows of the spectrogram.
    pub fn encode(&self, mel: &[f32]) -> Result<Tensor> {
        let mut states = Tensor::from_slice(mel, ((), BANDS), self.device())?;
        for (convolution, stride) in self.convolutions.iter().zip([1, 2]) {
            let (frames, channels) = states.dims2()?;
            let padded = states.pad_with_zeros(0, 1, 1)?;
            let taps = (0..frames as u32)
                .step_by(stride)
                .flat_map(|frame| frame..frame + 3);
            let windows = padded.index_select(&Tensor::from_iter(taps, self.device())?, 0)?;
            states = gelu(&convolution.forward(&windows.reshape(((), 3 * channels))?)?)?;
        }
        self.encoder.forward(&states, None)
    }

    /// For each of `tokens`, the logits of the token after it, given the encoded `sound`.
    pub fn decode(&self, tokens: &[u32], sound: &Tensor) -> Result<Vec<Vec<f32>>> {
        let states = self
            .embeddings
            .weights
            .index_select(&Tensor::new(tokens, self.device())?, 0)?;
        self.embeddings
            .forward(&self.decoder.forward(&states, Some(sound))?)?
            .to_vec2()
    }
}

/// A convolution of width three as a matrix over windows, which multiplies much faster.
fn convolution(channels: usize, weights: &VarBuilder) -> Result<Linear> {
    let kernel = weights
        .get((WIDTH, channels, 3), "weight")?
        .transpose(1, 2)?;
    Ok(Linear {
        weights: kernel.reshape((WIDTH, 3 * channels))?,
        bias: Some(weights.get(WIDTH, "bias")?),
    })
}

struct Stack {
    positions: Tensor,
    layers: Vec<Layer>,
    norm: LayerNorm,
}

impl Stack {
    fn load(positions: usize, weights: &VarBuilder) -> Result<Self> {
        let layers = (0..LAYERS).map(|layer| Layer::load(&weights.pp("layers").pp(layer)));
        Ok(Self {
            positions: weights.get((positions, WIDTH), "embed_positions.weight")?,
            layers: layers.collect::<Result<_>>()?,
            norm: layer_norm(WIDTH, NORM_EPSILON, weights.pp("layer_norm"))?,
        })
    }

    /// With `sound` to listen to it is the decoder, whose tokens cannot see later ones.
    fn forward(&self, states: &Tensor, sound: Option<&Tensor>) -> Result<Tensor> {
        let length = states.dim(0)?;
        let mask = sound.map(|_| Tensor::tril2(length, states.dtype(), states.device())?.log());
        let mask = mask.transpose()?;
        let mut states = (states + self.positions.narrow(0, 0, length)?)?;
        for layer in &self.layers {
            states = layer.forward(&states, mask.as_ref(), sound)?;
        }
        self.norm.forward(&states)
    }
}

struct Layer {
    own: Attention,
    cross: Option<Attention>,
    norm: LayerNorm,
    widen: Linear,
    narrow: Linear,
}

impl Layer {
    fn load(weights: &VarBuilder) -> Result<Self> {
        let listens = weights.contains_tensor("encoder_attn.q_proj.weight");
        Ok(Self {
            own: Attention::load("self_attn", weights)?,
            cross: listens
                .then(|| Attention::load("encoder_attn", weights))
                .transpose()?,
            norm: layer_norm(WIDTH, NORM_EPSILON, weights.pp("final_layer_norm"))?,
            widen: Linear::load(WIDTH, 4 * WIDTH, &weights.pp("fc1"))?,
            narrow: Linear::load(4 * WIDTH, WIDTH, &weights.pp("fc2"))?,
        })
    }

    fn forward(
        &self,
        states: &Tensor,
        mask: Option<&Tensor>,
        sound: Option<&Tensor>,
    ) -> Result<Tensor> {
        let mut states = (states + self.own.forward(states, None, mask)?)?;
        if let Some(cross) = &self.cross {
            states = (&states + cross.forward(&states, sound, None)?)?;
        }
        let inner = gelu(&self.widen.forward(&self.norm.forward(&states)?)?)?;
        states + self.narrow.forward(&inner)?
    }
}

struct Attention {
    norm: LayerNorm,
    query: Linear,
    key: Linear,
    value: Linear,
    output: Linear,
}

impl Attention {
    fn load(name: &str, layer: &VarBuilder) -> Result<Self> {
        let weights = layer.pp(name);
        Ok(Self {
            norm: layer_norm(WIDTH, NORM_EPSILON, layer.pp(format!("{name}_layer_norm")))?,
            query: Linear::load(WIDTH, WIDTH, &weights.pp("q_proj"))?,
            key: Linear::load(WIDTH, WIDTH, &weights.pp("k_proj"))?,
            value: Linear::load(WIDTH, WIDTH, &weights.pp("v_proj"))?,
            output: Linear::load(WIDTH, WIDTH, &weights.pp("out_proj"))?,
        })
    }

    /// Attends to `source`, or else to `states` themselves.
    fn forward(
        &self,
        states: &Tensor,
        source: Option<&Tensor>,
        mask: Option<&Tensor>,
    ) -> Result<Tensor> {
        let by_head = |rows: Tensor| {
            rows.reshape(((), HEADS, HEAD_WIDTH))?
                .transpose(0, 1)?
                .contiguous()
        };
        let states = self.norm.forward(states)?;
        let source = source.unwrap_or(&states);
        let queries = by_head((self.query.forward(&states)? / (HEAD_WIDTH as f64).sqrt())?)?;
        let mut scores = queries.matmul(&by_head(self.key.forward(source)?)?.t()?)?;
        if let Some(mask) = mask {
            scores = scores.broadcast_add(mask)?;
        }
        let shares = candle_nn::ops::softmax_last_dim(&scores)?;
        let gathered = shares.matmul(&by_head(self.value.forward(source)?)?)?;
        self.output
            .forward(&gathered.transpose(0, 1)?.flatten_from(D::Minus2)?)
    }
}
