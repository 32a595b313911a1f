'use client'

import { EXPIRED_TEXT, useLogin } from '@/components/account/login-watcher'
import { Notice } from '@/components/ui/notice'

export function ExpiredNotice() {
  return useLogin().expired && <Notice>{EXPIRED_TEXT}</Notice>
}
