import type { Library, Lease } from '../assets/assets.ts';
import type { Surface } from '../backend.ts';
import type { Look } from '../draw/piece.ts';
import { FAULT_COLOR, variantOf } from '../draw/surface.ts';

/** The image file that each entity uses for one purpose, by slot. */
export class Pictures {
  private readonly library: Library;
  private readonly onSettled: (slot: number) => void;
  private readonly leases = new Map<number, Lease<ImageBitmap | undefined>>();

  constructor(library: Library, onSettled: (slot: number) => void) {
    this.library = library;
    this.onSettled = onSettled;
  }

  /** An empty `src` is no image. */
  use(slot: number, src = ''): void {
    const lease = this.leases.get(slot);
    if ((lease?.asset.src ?? '') === src) return;
    lease?.release();
    if (src === '') this.leases.delete(slot);
    else
      this.leases.set(
        slot,
        this.library.take('image', src, () => this.onSettled(slot)),
      );
  }

  isLoading(slot: number): boolean {
    return this.leases.get(slot)?.asset.status === 'loading';
  }

  /** A look with the slot's image on it, once that has loaded. */
  onto(slot: number, look: Look, wrap: 'repeat' | 'clamp'): Look {
    const { status, value: image } = this.leases.get(slot)?.asset ?? {};
    if (status === 'failed') return { ...look, color: FAULT_COLOR };
    if (image === undefined) return look;
    const color = variantOf(image, wrap, () => ({
      image,
      srgb: true,
      wrapU: wrap,
      wrapV: wrap,
      smooth: true,
      mipmaps: true,
    }));
    const alphaCutoff = look.surface.translucent ? 0 : 0.5;
    const surface = variantOf(color, JSON.stringify(look.surface), (): Surface => ({
      ...look.surface,
      alphaCutoff,
      maps: { color },
    }));
    return { ...look, surface };
  }

  dispose(): void {
    for (const lease of this.leases.values()) lease.release();
  }
}
