/**
 * Points, matrices, colours, splines, random numbers and noise.
 *
 * <ul>
 *   <li>{@code DagorMathModule} is {@code dagor.math}. Each of its classes of a few numbers is a {@code MathType},
 *       and {@code MathClasses} says which {@code Constructors}, {@code ValueMethods}, {@code VectorMethods} and
 *       {@code TransformMethods} it has. {@code SplineClass} stands apart.
 *   <li>An instance keeps its numbers in {@code Fields}, a {@code Matrix} or a {@code PackedColor}. Other modules
 *       convert them by {@code MathValues}.
 *   <li>The arithmetic itself, which needs no VM, is in {@code Vector3}, {@code Quaternion}, {@code EulerAngles},
 *       {@code Spline}, {@code Scalars} and {@code SineCosine}.
 *   <li>{@code RandomModule} is {@code dagor.random}, on {@code RandomSequence}, {@code Gaussian} and
 *       {@code Noise}.
 * </ul>
 */
@NullMarked
package nuthatch.vm.dagor.math;

import org.jspecify.annotations.NullMarked;
