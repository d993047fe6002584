import { CLIP, memberOf, VIEWS } from '../scenes.js';
import { start } from './start.js';

function loadFile({ assets }, url) {
  return new Promise((resolve, reject) =>
    assets.loadFromUrl(url, 'container', (error, asset) =>
      error ? reject(new Error(error)) : resolve(asset.resource),
    ),
  );
}

const meshesOf = (entity) => entity.findComponents('render').flatMap(({ meshInstances }) => meshInstances);

export function crowd(canvas, { count }) {
  const { app, render } = start(canvas, VIEWS.crowd);
  return {
    async load() {
      const file = await loadFile(app, 'villager.glb');
      const track = file.animations.find(({ resource }) => resource.name === CLIP).resource;
      for (let index = 0; index < count; index++) {
        const { x, z, offset } = memberOf(index, count);
        const character = file.instantiateRenderEntity({ castShadows: false });
        for (const mesh of meshesOf(character)) mesh.cull = false;
        character.setLocalPosition(x, 0, z);
        app.root.addChild(character);
        character.addComponent('anim', { activate: true }).assignAnimation(CLIP, track);
        character.anim.update(0);
        character.anim.baseLayer.activeStateCurrentTime = offset;
      }
    },
    frame: render,
  };
}

export function level(canvas, { instanced }) {
  const { app, render, ...engine } = start(canvas, VIEWS.level);
  return {
    async load() {
      const props = (await loadFile(app, 'level.glb')).instantiateRenderEntity({ castShadows: false });
      if (!instanced) return app.root.addChild(props);
      for (const [mesh, copies] of Map.groupBy(meshesOf(props), (prop) => prop.mesh)) {
        engine.instanced(
          mesh,
          copies[0].material,
          new Float32Array(copies.flatMap(({ node }) => [...node.getWorldTransform().data])),
        );
      }
    },
    frame: render,
  };
}
