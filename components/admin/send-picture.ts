import { NOT_A_PICTURE } from '@/lib/plumbing/media/limits'
import { Refusal } from '@/lib/plumbing/refusal'
import { shrinkPicture } from './shrink-picture'
import { upload } from './upload'

/** Gives the stored picture's key, or why there is none. */
export async function sendPicture(
  file: File,
  onProgress: (share: number) => void,
  { whole = false } = {},
): Promise<{ key: string } | { problem: string }> {
  try {
    return { key: await upload(whole ? '/api/uploads?hel' : '/api/uploads', await shrinkPicture(file), onProgress) }
  } catch (error) {
    return { problem: error instanceof Refusal ? error.message : NOT_A_PICTURE }
  }
}
