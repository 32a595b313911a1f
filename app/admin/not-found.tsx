import { AdminPage } from '@/components/admin/admin-page'

export default function AdminNotFound() {
  return (
    <AdminPage title="Sidan finns inte">
      <p className="text-muted">Det du letar efter kan ha tagits bort.</p>
    </AdminPage>
  )
}
