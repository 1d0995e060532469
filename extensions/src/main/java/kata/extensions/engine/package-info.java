/**
 * A Gomoku engine, and the difficulty levels built on it. Read it from the bottom up: {@code Shape}, {@code Threat}
 * and {@code Position} see the board; {@code Moves}, {@code Search} and {@code Engine} look ahead.
 */
package kata.extensions.engine;
