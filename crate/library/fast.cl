// Functions that no hardware has, for fast math. Near zero each is its series, since the formula would cancel there.

float kp_fast_tanh(float x) {
  float square = x * x;
  float series = x * mad(square, mad(square, mad(square, -17.0f / 315, 2.0f / 15), -1.0f / 3), 1);
  float falling = native_exp2(fabs(x) * (-2 * M_LOG2E_F));
  return select(copysign((1 - falling) / (1 + falling), x), series, square < 0.0625f);
}

// Formula 7.1.26 of Abramowitz and Stegun.
float kp_fast_erf(float x) {
  float square = x * x;
  float series = x * M_2_SQRTPI_F * mad(square, mad(square, mad(square, -1.0f / 42, 0.1f), -1.0f / 3), 1);
  float t = 1 / mad(fabs(x), 0.3275911f, 1);
  float factor = mad(t, mad(t, mad(t, mad(t, 1.061405429f, -1.453152027f), 1.421413741f), -0.284496736f), 0.254829592f);
  return select(copysign(1 - t * factor * native_exp2(square * -M_LOG2E_F), x), series, square < 0.0625f);
}
