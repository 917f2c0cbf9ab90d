package nuthatch.vm.dagor.math;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * A normal distribution cut off at -1 and 1, as straight lines between its quantiles. The engine has the quantiles in a
 * table. The numerical integration here, with its coarse PI and its rounding, is the one that gives the same floats.
 */
final class Gaussian {
    static final List<Gaussian> BY_NUMBER = List.of(new Gaussian(0.3), new Gaussian(0.2), new Gaussian(0.1));

    private static final int QUANTILES = 256;
    private static final int PLACES_PER_QUANTILE = 128;
    private static final double COARSE_PI = 3.14;
    private static final double STEP = 0x1p-15;
    private static final double TAIL_STEP = 0.01;
    private static final int TAIL_STEPS = 200;
    private static final int DIGITS = 7;

    private final float[] starts = new float[QUANTILES];
    private final float[] slopes = new float[QUANTILES];

    private Gaussian(double deviation) {
        double[] quantiles = quantiles(
                x -> StrictMath.exp(-x * x / (2 * deviation * deviation)) / (deviation * Math.sqrt(2 * COARSE_PI)));
        for (int index = 0; index < QUANTILES; index++) {
            starts[index] = shortened(quantiles[index]).floatValue();
            slopes[index] = shortened(quantiles[index + 1] - quantiles[index]).floatValue() / PLACES_PER_QUANTILE;
        }
    }

    /** The value at one of 32768 places, which are all equally likely. */
    float at(int place) {
        int quantile = place / PLACES_PER_QUANTILE;
        return starts[quantile] + slopes[quantile] * (place % PLACES_PER_QUANTILE);
    }

    private static double[] quantiles(DoubleUnaryOperator density) {
        double mass = 0;
        for (int step = 0; step < TAIL_STEPS; step++) {
            mass += density.applyAsDouble(-1 - step * TAIL_STEP) * TAIL_STEP;
        }
        double[] quantiles = new double[QUANTILES + 1];
        quantiles[0] = -1;
        quantiles[QUANTILES] = 1;
        double x = -1;
        for (int next = 1; next < QUANTILES; x += STEP) {
            mass += density.applyAsDouble(x) * STEP;
            if (mass * QUANTILES >= next) {
                quantiles[next++] = x;
            }
        }
        return quantiles;
    }

    /** Rounded to seven digits, and then cut after seven decimals. */
    private static BigDecimal shortened(double value) {
        return new BigDecimal(value, new MathContext(DIGITS)).setScale(DIGITS, RoundingMode.DOWN);
    }
}
