//! The two operations on which candle's own CPU versions spend a quarter of the scorer's time.

use candle_core::{Result, Tensor};
use candle_nn::VarBuilder;
use rayon::prelude::*;

/// With fewer rows than this, repacking the weights costs more than multiplying by them.
const FEW_ROWS: usize = 64;
/// Abramowitz and Stegun's 7.1.28: erfc is this polynomial to the power -16, within 3e-7.
const ERFC: [f32; 7] = [
    1.0,
    0.070_523_08,
    0.042_282_01,
    0.009_270_527,
    1.520_143e-4,
    2.765_672e-4,
    4.306_38e-5,
];

pub(super) struct Linear {
    /// A row for each output.
    pub weights: Tensor,
    pub bias: Option<Tensor>,
}

impl Linear {
    pub fn load(inputs: usize, outputs: usize, tensors: &VarBuilder) -> Result<Self> {
        let bias = tensors
            .contains_tensor("bias")
            .then(|| tensors.get(outputs, "bias"));
        Ok(Self {
            weights: tensors.get((outputs, inputs), "weight")?,
            bias: bias.transpose()?,
        })
    }

    pub fn forward(&self, rows: &Tensor) -> Result<Tensor> {
        // It is the right-hand matrix that gets repacked.
        let products = if rows.dim(0)? < FEW_ROWS {
            self.weights
                .matmul(&rows.t()?.contiguous()?)?
                .t()?
                .contiguous()?
        } else {
            rows.matmul(&self.weights.t()?)?
        };
        match &self.bias {
            Some(bias) => products.broadcast_add(bias),
            None => Ok(products),
        }
    }
}

/// GELU, in a form that vectorises.
pub(super) fn gelu(tensor: &Tensor) -> Result<Tensor> {
    if !tensor.device().is_cpu() {
        return tensor.gelu_erf();
    }
    let mut values: Vec<f32> = tensor.flatten_all()?.to_vec1()?;
    values.par_chunks_mut(8192).for_each(|values| {
        for x in values {
            let distance = x.abs() * std::f32::consts::FRAC_1_SQRT_2;
            let polynomial = ERFC.iter().rfold(0.0, |sum, term| sum * distance + term);
            // The cap keeps the power clear of subnormal numbers, which are slow.
            let erfc = (0..4).fold(polynomial.min(100.0).recip(), |power, _| power * power);
            *x = x.max(0.0) - 0.5 * x.abs() * erfc;
        }
    });
    Tensor::from_vec(values, tensor.shape(), tensor.device())
}

#[cfg(test)]
mod tests {
    use candle_core::Device;

    use super::*;

    fn largest_gap(left: &Tensor, right: &Tensor) -> f32 {
        (left - right)
            .unwrap()
            .abs()
            .unwrap()
            .max_all()
            .unwrap()
            .to_scalar()
            .unwrap()
    }

    #[test]
    fn gelu_matches_the_exact_one() {
        let values = Tensor::arange_step(-30_f32, 30.0, 0.01, &Device::Cpu).unwrap();
        assert!(largest_gap(&gelu(&values).unwrap(), &values.gelu_erf().unwrap()) < 1e-5);
    }

    #[test]
    fn a_row_gives_the_same_outputs_among_few_and_among_many() {
        let wave = |rows: usize| {
            let values = Tensor::arange(0_f32, 8.0 * rows as f32, &Device::Cpu).unwrap();
            values.sin().unwrap().reshape((rows, 8)).unwrap()
        };
        let layer = Linear {
            weights: wave(5),
            bias: Some(Tensor::new(&[1_f32; 5], &Device::Cpu).unwrap()),
        };
        let among_many = layer
            .forward(&wave(FEW_ROWS))
            .unwrap()
            .narrow(0, 0, 3)
            .unwrap();
        assert!(largest_gap(&layer.forward(&wave(3)).unwrap(), &among_many) < 1e-5);
    }
}
