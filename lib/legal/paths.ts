export const TERMS_PATH = '/kopvillkor'
export const PRIVACY_PATH = '/integritet'
export const WITHDRAWAL_PATH = '/angra-kop'
