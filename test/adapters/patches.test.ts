import { ShaderStore } from '@babylonjs/core/Engines/shaderStore.js';
import '@babylonjs/core/Shaders/pbr.fragment.js';
import { SHADERLANGUAGE_GLSL, ShaderChunks } from 'playcanvas';
import { ShaderChunk, ShaderLib } from 'three';
import { expect, test } from 'vitest';
import * as babylon from '../../adapters/babylon/patches.ts';
import * as playcanvas from '../../adapters/playcanvas/patches.ts';
import * as three from '../../adapters/three/patches.ts';
import { nullApp } from './null-engines.ts';

// A patch that no longer matches does nothing, so that a game keeps running on a newer engine. These say which.

const patchesOf = (module) => Object.values(module).filter(Array.isArray).flat();

test.each(patchesOf(three))("the patch to three's $chunk still applies", ({ chunk, find }) => {
  expect(ShaderLib.standard.fragmentShader).toContain(`#include <${chunk}>`);
  expect(ShaderChunk[chunk]).toMatch(find);
});

const withIncludes = (source) =>
  source.replace(/#include<(\w+)>/g, (_, name) => withIncludes(ShaderStore.IncludesShadersStore[name] ?? ''));
// The patches meet the shader after Babylon has put each statement on a line of its own.
const babylonShader = withIncludes(ShaderStore.ShadersStore.pbrPixelShader).replaceAll(';', ';\n');

test.each(patchesOf(babylon))("the patch to Babylon's $find still applies", ({ find }) => {
  expect(babylonShader.search(find)).toBeGreaterThan(-1);
});

const chunks = ShaderChunks.get(nullApp().graphicsDevice, SHADERLANGUAGE_GLSL);

test.each(patchesOf(playcanvas))("the patch to PlayCanvas's $chunk still applies", ({ chunk, find }) => {
  expect(chunks.get(chunk)).toMatch(find);
});
