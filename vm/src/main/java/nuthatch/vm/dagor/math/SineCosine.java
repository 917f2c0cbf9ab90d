package nuthatch.vm.dagor.math;

/**
 * The engine's quick sine and cosine, which are good to about six digits. Its Euler angles go through them, so the exact
 * functions would print other numbers.
 */
record SineCosine(float sin, float cos) {
    private static final float QUARTERS_PER_RADIAN = (float) (2 / Math.PI);

    // A quarter turn is the sum of these two, which is more precise than one float.
    private static final float QUARTER_HIGH = 1.5707963f;
    private static final float QUARTER_LOW = 7.54979e-8f;

    /** Polynomials in the square of what remains of the angle after the nearest count of quarter turns. */
    static SineCosine of(float angle) {
        float scaled = angle * QUARTERS_PER_RADIAN + Math.copySign(0.5f, angle);
        float quarters = Math.copySign((float) Math.floor(Math.abs(scaled)), scaled);
        float rest = Math.fma(-quarters, QUARTER_LOW, Math.fma(-quarters, QUARTER_HIGH, angle));
        float square = rest * rest;
        float sin = Math.fma(quadratic(square, -1.950727e-4f, 0.008332076f, -0.16666652f), square * rest, rest);
        float cos = Math.fma(quadratic(square, -0.0013602249f, 0.041656695f, -0.49999902f), square, 1);
        return switch ((int) scaled & 3) {
            case 0 -> new SineCosine(sin, cos);
            case 1 -> new SineCosine(cos, -sin);
            case 2 -> new SineCosine(-sin, -cos);
            default -> new SineCosine(-cos, sin);
        };
    }

    private static float quadratic(float x, float a, float b, float c) {
        return Math.fma(Math.fma(a, x, b), x, c);
    }
}
